"""Nests a manuscript's blocks under their headings."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dreadpress.importers.manuscripts.blocks import RULE, Block, Heading, Paragraph
from dreadpress.importers.manuscripts.panels import run_in
from dreadpress.importers.secret_headings import is_secret_label
from dreadpress.importers.sizes import check_sections
from dreadpress.model.items import slug

_LONGEST_HEADING = 80


@dataclass(eq=False)
class Section:
    """One with a `key` is a location. One that `shows_rooms` is where the locations stand."""

    heading: str
    line: int = 1
    anchors: list[str] = field(default_factory=list)  # what links may call it
    blocks: list[Block] = field(default_factory=list)
    sections: list["Section"] = field(default_factory=list)
    key: str = ""
    shows_rooms: bool = False

    @property
    def is_secret(self) -> bool:
        return is_secret_label(self.heading)

    def walk(self) -> Iterator["Section"]:
        yield self
        for each in self.sections:
            yield from each.walk()


def outline(blocks: list[Block]) -> Section:
    """The root has no heading, and holds whatever stands above the first."""
    if not any(isinstance(block, Heading) and block.level for block in blocks):
        blocks = list(map(_bold_as_heading, blocks))
    check_sections(sum(isinstance(block, Heading) for block in blocks))
    opened = [(-1, root := Section(""))]
    for block in blocks:
        if not isinstance(block, Heading):
            opened[-1][1].blocks.append(block)
            continue
        while opened[-1][0] >= block.level:
            opened.pop()
        section = Section(block.words, block.line, [*block.anchors, slug(block.words)])
        opened[-1][1].sections.append(section)
        opened.append((block.level, section))
    for section in root.walk():
        while section.blocks[-1:] == [RULE]:  # the next heading parts them well enough
            section.blocks.pop()
        while section.blocks[:1] == [RULE]:
            section.blocks.pop(0)
    return root


def _bold_as_heading(block: Block) -> Block:
    """A manuscript with no headings has lines in bold for them."""
    if isinstance(block, Paragraph):
        words, rest = run_in(block.text)
        if not rest and 0 < len(words) <= _LONGEST_HEADING and words[-1] not in ".!,":
            return Heading(1, words.rstrip(":") or words, block.line)
    return block
