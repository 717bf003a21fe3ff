"""Takes only the tables and lists from a Word file."""

from dataclasses import replace
from itertools import groupby

from dreadpress.diagnostics import Report
from dreadpress.importers import keys
from dreadpress.importers.found import (
    Fragment,
    ImportJob,
    SecretText,
    Text,
    as_secret,
    words_of,
)
from dreadpress.importers.grids.cells import Cell, Surroundings
from dreadpress.importers.grids.layouts import read_grid
from dreadpress.importers.grids.lists import read_list
from dreadpress.importers.manuscripts.blocks import (
    Block,
    Grid,
    Heading,
    Items,
    Manuscript,
    NoteMark,
    Panel,
    Paragraph,
    Picture,
    as_text,
    lines_of,
)
from dreadpress.importers.manuscripts.dice_tables import (
    caption_in,
    captions_first,
    is_keyed,
    keyed_line,
)
from dreadpress.importers.manuscripts.word_reader import read_word_manuscript
from dreadpress.importers.office_package import Parts
from dreadpress.model.items import label_of

_CAPTION_LEVEL = 10  # below every heading


class _NoPictures:
    size = 0

    def copy(self, address: str) -> str:
        return ""

    def keep(self, name: str, data: bytes) -> str:
        return ""


def read_word_tables(parts: Parts, job: ImportJob) -> None:
    manuscript = Manuscript(replace(job, report=Report()), _NoPictures())
    read_word_manuscript(parts, manuscript)
    _Document(manuscript, job).read(manuscript.blocks, is_secret=False)


class _Document:
    """Word has no lines, so a message gives the number of the table or list in their place."""

    def __init__(self, manuscript: Manuscript, job: ImportJob) -> None:
        self.notes, self.job = manuscript.notes, job
        self.headings = {-1: label_of(job.stem)}
        self.lead: Text = ()
        self.number = 0

    def read(self, blocks: list[Block], is_secret: bool) -> None:
        for are_keyed, run in groupby(captions_first(blocks), is_keyed):
            part = list(run)
            lines = lines_of(as_text(part)) if are_keyed else []
            if len(lines) > 1:
                self._grid([keyed_line(line) or [] for line in lines], is_secret)
                continue
            for block in part:
                self._block(block, is_secret)

    def _block(self, block: Block, is_secret: bool) -> None:
        match block:
            case Heading():
                self._heading(block.level, block.words)
            case Paragraph() if is_secret:
                self.lead += as_secret(block.text)
            case Paragraph() if caption := caption_in(block.text):
                self._heading(_CAPTION_LEVEL, caption)
            case Paragraph():
                self.lead = block.text
            case Panel():
                self.read(block.blocks, is_secret or block.kind == "SECRET")
            case Grid():
                self._grid(block.rows, is_secret)
            case Items():
                self._list(block, is_secret)

    def _heading(self, level: int, words: str) -> None:
        self.headings = {n: each for n, each in self.headings.items() if n < level}
        self.headings[level], self.lead = words, ()

    def _next(self, is_secret: bool) -> Surroundings | None:
        self.number += 1
        around = Surroundings(self.number, tuple(self.headings.values()), self._plain(self.lead))
        self.lead = ()
        self.headings.pop(_CAPTION_LEVEL, None)
        if not is_secret:
            return around
        reason = "it is hidden, or marked as a secret"
        self.job.skip(self.number, around.title, reason, "To import it, make it ordinary text.")
        return None

    def _grid(self, rows: list[list[Text]], is_secret: bool) -> None:
        if around := self._next(is_secret):
            grid = [[Cell(self._plain(text), self.number) for text in row] for row in rows]
            read_grid(grid, around, self.job)

    def _list(self, block: Items, is_secret: bool) -> None:
        texts = list(map(as_text, block.items))
        rows = [row for row in map(keyed_line, texts) if row]
        named = keys.dice_in(" ; ".join([*list(self.headings.values())[-1:], words_of(self.lead)]))
        if block.start is None and len(rows) == len(texts) > 1:
            self._grid(rows, is_secret)
        elif block.start is None and (1, len(texts)) not in map(keys.extent, named):
            for item in block.items:
                self.read(item, is_secret)
        elif around := self._next(is_secret):
            cells = [Cell(self._plain(text), self.number) for text in texts]
            first = block.start or 1
            read_list(range(first, first + len(cells)), cells, around, self.job)

    def _plain(self, text: Text, in_note: bool = False) -> Text:
        """With each footnote in brackets, and no pictures."""
        pieces: list[Fragment] = []
        for piece in text:
            if isinstance(piece, SecretText):
                pieces += as_secret(self._plain(piece.text, in_note))
            elif isinstance(piece, Picture):
                hint = "To keep pictures, add `--as scenario`."
                self.job.changed(self.number, "a picture in or above a table is left out", hint)
            elif not isinstance(piece, NoteMark):
                pieces.append(piece)
            elif not in_note:
                pieces += [" (", *self._plain(as_text(self.notes.get(piece, [])), True), ")"]
        return tuple(pieces)
