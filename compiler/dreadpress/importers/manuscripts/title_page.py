"""Gathers a scenario's title, credits, warnings and pitch from what its manuscript says."""

import re
from dataclasses import dataclass

from dreadpress.importers.found import EMPHASIS, STRONG, words_of
from dreadpress.importers.manuscripts.blocks import Manuscript, Paragraph, lines_of
from dreadpress.importers.manuscripts.outline import Section
from dreadpress.importers.manuscripts.styled_runs import printable_words
from dreadpress.model.items import label_of, slug

_KEYS = {
    "authors": r"authors?|writers?|(?:written )?by",
    "artists": r"artists?|illustrators?|(?:art|illustrations|illustrated) by",
    "warnings": r"(?:(?:content|trigger)[ _-])?warnings?|cw",
    "system": r"systems?",
    "pitch": r"subtitle|pitch|blurb|description|summary|abstract",
}
_NAME = r"[^\W\d_a-z][\w.'’-]*(?: (?:[^\W\d_a-z][\w.'’-]*|van|von|de|der|du|la|le|di)){0,4}"
_BYLINE = re.compile(rf"((?i:(?:written |art )?by)) ({_NAME}(?:(?:,|,? and| &) {_NAME})*)")
_LABELLED = re.compile(
    r"(?i)(authors?|artists?|(?:content|trigger) warnings?|cw|system): (.{1,200})"
)
# These say how another tool lays the page out.
_SETTINGS = {"layout", "renderer", "theme", "cssclass", "cssclasses", "nav_order", "permalink"}


@dataclass
class TitlePage:
    title: str
    values: dict[str, list[str]]  # by our key
    others: list[str]  # what has no key of ours


def title_page(manuscript: Manuscript, root: Section) -> TitlePage:
    """What it takes from the top of the text is taken out of `root`."""
    stated = {
        key: [words for value in values if (words := printable_words(value).strip())]
        for key, values in manuscript.stated.items()
    }
    title = " ".join(stated.pop("title", []))
    title = _take_title(root, title) or label_of(printable_words(manuscript.job.stem)).strip()
    page = TitlePage(title or "Untitled", {key: [] for key in _KEYS}, [])
    for key, values in stated.items():
        if values and not _state(page, key, values) and key not in _SETTINGS:
            page.others.append(f"{key}: {', '.join(values)}")
    root.blocks = [
        block
        for n, block in enumerate(root.blocks)
        if not (n < 5 and isinstance(block, Paragraph) and _take_credits(block, page))
    ]
    page.others += dict.fromkeys(filter(None, map(str.strip, manuscript.margins)))
    return page


def _take_title(root: Section, stated: str) -> str:
    """The first heading is the title if it says the same, or if all the rest is under it."""
    while root.sections:  # a title page may be followed by the same
        first = root.sections[0]
        if slug(first.heading) != slug(stated) and (stated or not _is_alone(first, root)):
            break
        root.blocks += first.blocks
        root.sections[:1] = first.sections
        stated = stated or first.heading
    return stated


def _is_alone(first: Section, root: Section) -> bool:
    follows_prose = any(isinstance(b, Paragraph) and words_of(b.text) for b in root.blocks)
    return len(root.sections) == 1 and not (first.is_secret or follows_prose)


def _state(page: TitlePage, key: str, values: list[str]) -> bool:
    ours = next((each for each, names in _KEYS.items() if re.fullmatch(names, key.lower())), "")
    if ours == "warnings" and len(values) == 1:
        values = re.split(r"[,;] +(?![^()]*\))", values[0].removesuffix("."))
    elif ours in ("authors", "artists") and len(values) == 1:
        values = re.split(r",? and | & |; ", values[0])
    if ours:
        page.values[ours] += filter(None, map(str.strip, values))
    return bool(ours)


def _take_credits(paragraph: Paragraph, page: TitlePage) -> bool:
    if not all(
        isinstance(p, str) or p in (STRONG, EMPHASIS)
        for line in lines_of(paragraph.text)
        for p in line
    ):
        return False
    lines = [words_of(line) for line in lines_of(paragraph.text)]
    found = [
        each for line in lines if (each := _BYLINE.fullmatch(line) or _LABELLED.fullmatch(line))
    ]
    if len(found) < len(lines):
        return False
    for each in found:
        _state(page, each[1], [each[2]])
    return True
