"""A table as it was found, in the one shape that every reader gives and the writer takes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.language.bands import Band


@dataclass(frozen=True)
class Mark:
    """Markup of our own, and the `words` that stand for it where there can be none."""

    markup: str
    words: str = ""


@dataclass(frozen=True)
class Link:
    """A link to whichever table has one of these addresses. The first are the likeliest."""

    addresses: tuple[str, ...]
    label: str
    draws: bool = False
    keeps_label: bool = False  # the label may say more than the name of the table


# A `str` is plain words, which the writer keeps from being read as markup.
Piece = str | Mark | Link
Text = tuple[Piece, ...]

PARAGRAPH = Mark("\n\n", " ")
LINE_BREAK = Mark("\\\n", " ")
STRONG = Mark("**")
EMPHASIS = Mark("*")
_LONGEST_NAME = 60


def words_of(text: Text) -> str:
    parts = (p if isinstance(p, str) else p.words if isinstance(p, Mark) else p.label for p in text)
    return " ".join("".join(parts).split())


def joined(texts: Iterable[Text], between: Piece = PARAGRAPH) -> Text:
    return tuple(piece for text in texts if text for piece in (between, *text))[1:]


def labelled(label: str, text: Text) -> Text:
    return (STRONG, f"{label.rstrip(':')}:", STRONG, " ", *text) if label and text else text


def is_name(text: Text) -> bool:
    """Whether this could be a row's name, which is short and holds no link."""
    has_link = any(isinstance(piece, Link) or piece == Mark("[") for piece in text)
    return len(words_of(text)) <= _LONGEST_NAME and not has_link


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
    overlap: bool = False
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
class Reading:
    """One file being read, and what has come of it."""

    name: str
    stem: str
    text: str
    report: Report
    split_columns: bool = False
    tables: list[FoundTable] = field(default_factory=list)

    def at(self, line: int) -> Span:
        return Span(self.name, line, 1, line, 1)

    def add(self, table: FoundTable) -> None:
        check_size(len(table.rows), table.span)
        check_count(len(self.tables) + 1, table.span)
        self.tables.append(table)

    def skip(self, line: int, title: str, reason: str, hint: str) -> None:
        self.report.warning("skipped-table", self.at(line), f"skipped `{title}`: {reason}", hint)

    def changed(self, line: int, message: str, hint: str) -> None:
        self.report.warning("import-differs", self.at(line), message, hint)

    def refusal(self, line: int, message: str, hint: str) -> Refusal:
        return Refusal("bad-import", message, hint, self.at(line))


def check_size(rows: int, span: Span) -> None:
    if rows > limits.ROWS:
        message = f"this table has more than {limits.ROWS:,} rows, which is the limit"
        raise Refusal("too-large", message, "Split it into several tables.", span)


def check_cells(cells: int, span: Span) -> None:
    if cells > limits.IMPORTED_CELLS:
        message = f"this has more than {limits.IMPORTED_CELLS:,} cells, which is the limit"
        raise Refusal("too-large", message, "Split it into several parts.", span)


def check_count(tables: int, span: Span) -> None:
    if tables > limits.IMPORTED_TABLES:
        message = f"there are more than {limits.IMPORTED_TABLES:,} tables, which is the limit"
        raise Refusal("too-large", message, "Import them a part at a time.", span)
