"""A table as it was found, in the one shape that every reader gives and the writer takes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.importers.sizes import check_characters, check_rows, check_tables
from dreadpress.language.bands import Band


@dataclass(frozen=True)
class Markup:
    """Markup of our own, and the `words` that stand for it where there can be none."""

    markup: str
    words: str = ""


@dataclass(frozen=True)
class TableLink:
    """A link to whichever table has one of these addresses. The first are the likeliest."""

    addresses: tuple[str, ...]
    label: str
    draws: bool = False
    keeps_label: bool = False  # the label may say more than the name of the table
    times: str = ""  # such as `3`, `d4` or `2 different`
    using: str = ""  # other dice
    column: str = ""
    recalls: bool = False


@dataclass(frozen=True)
class SecretText:
    """Text that its source keeps from players. It is no part of the words around it."""

    text: "Text"


# A `str` is plain words, which the writer keeps from being read as markup.
Fragment = str | Markup | TableLink | SecretText
Text = tuple[Fragment, ...]

PARAGRAPH = Markup("\n\n", " ")
LINE_BREAK = Markup("\\\n", " ")
STRONG = Markup("**")
EMPHASIS = Markup("*")
STRIKE = Markup("~~")
SUPERSCRIPT = Markup("^")
LONGEST_NAME = 60


def words_of(text: Text) -> str:
    shown = (piece for piece in text if not isinstance(piece, SecretText))
    parts = (
        p if isinstance(p, str) else p.words if isinstance(p, Markup) else p.label for p in shown
    )
    return " ".join("".join(parts).split())


def joined(texts: Iterable[Text], between: Fragment = PARAGRAPH) -> Text:
    pieces: list[Fragment] = []
    for text in filter(None, texts):
        pieces += (between, *text) if pieces else text
    return tuple(pieces)


def as_secret(text: Text) -> Text:
    return (SecretText(text),) if text else ()


def labelled(label: str, text: Text) -> Text:
    return (STRONG, f"{label.rstrip(':')}:", STRONG, " ", *text) if label and text else text


def is_name(text: Text) -> bool:
    """Whether this could be a row's name, which is short and holds no link."""
    has_link = any(isinstance(piece, TableLink) or piece == Markup("[") for piece in text)
    return len(words_of(text)) <= LONGEST_NAME and not has_link


def plain_text(words: str) -> Text:
    """Words with no markup, whose line breaks and empty lines are meant."""
    paragraphs: list[list[Text]] = [[]]
    for line in words.split("\n"):
        if line.strip():
            paragraphs[-1].append((line.strip(),))
        else:
            paragraphs.append([])
    return joined(joined(lines, LINE_BREAK) for lines in paragraphs)


@dataclass
class FoundRow:
    band: Band
    text: Text = ()
    name: str = ""
    details: dict[str, Text] = field(default_factory=dict)  # by our key, such as `secret`
    warnings: tuple[str, ...] = ()
    again: int = 0
    distinct: bool = False
    cells: tuple[Text, ...] = ()  # its text again, if the table has columns
    is_repeat: bool = False  # the row above, for another of its ranges


@dataclass(frozen=True)
class Credit:
    title: str = ""
    authors: tuple[str, ...] = ()
    url: str = ""
    license: str = ""


@dataclass
class FoundTable:
    title: str
    span: Span
    dice: str
    rows: list[FoundRow]
    within: tuple[str, ...] = ()  # the headings above its title, outermost first
    subject: str = ""  # the heading of its results
    addresses: tuple[str, ...] = ()
    description: Text = ()
    secret: Text = ()  # what is secret, and belongs to no row
    overlap: bool = False
    columns: tuple[str, ...] = ()
    roll_each: bool = False
    warnings: tuple[str, ...] = ()
    credit: Credit = Credit()

    def rows_overlap(self) -> bool:
        ends = sorted(
            (
                -limits.NUMBER if row.band.low is None else row.band.low,
                limits.NUMBER if row.band.high is None else row.band.high,
            )
            for row in self.rows
        )
        return any(ends[n][0] <= ends[n - 1][1] for n in range(1, len(ends)))


@dataclass
class ImportJob:
    """One file being read, and what has come of it."""

    name: str
    stem: str
    text: str
    report: Report
    split_columns: bool = False
    tables: list[FoundTable] = field(default_factory=list)
    _parts: int = 0
    _skipped: int = 0
    _characters: int = 0

    def at(self, line: int) -> Span:
        return Span(self.name, line, 1, line, 1)

    @property
    def dealt_with(self) -> int:
        """How many tables, or parts of them, have been imported or listed as skipped."""
        return self._parts + self._skipped

    def add(self, table: FoundTable) -> None:
        self.count(table)
        self.tables.append(table)

    def count(self, table: FoundTable) -> None:
        """Hold a table, or a part of one, to the limits. Many rows may repeat one long text."""
        self._parts += 1
        check_rows(len(table.rows), table.span)
        check_tables(self._parts, table.span)
        texts = (each for row in table.rows for each in (row.text, *row.details.values()))
        for text in ((table.title,), table.description, *texts):
            self._characters += length_of(text)
            check_characters(self._characters, table.span)

    def skip(self, line: int, title: str, reason: str, hint: str) -> None:
        self._skipped += 1
        check_tables(self._skipped, self.at(line))
        self.report.warning("skipped-table", self.at(line), f"skipped `{title}`: {reason}", hint)

    def changed(self, line: int, message: str, hint: str) -> None:
        self.report.warning("import-differs", self.at(line), message, hint)

    def refusal(self, line: int, message: str, hint: str) -> Refusal:
        return Refusal("bad-import", message, hint, self.at(line))


def length_of(text: Text) -> int:
    """About as many characters as it takes to write."""
    return sum(map(_length, text))


def _length(piece: Fragment) -> int:
    if isinstance(piece, str):
        return len(piece)
    if isinstance(piece, SecretText):
        return length_of(piece.text)
    return len(piece.markup) if isinstance(piece, Markup) else 1 + len(piece.label)
