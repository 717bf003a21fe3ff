"""Mistakes as values: where they are, what is wrong, and what to type instead."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from dreadpress import limits
from dreadpress.diagnostics.phrases import counted
from dreadpress.immutable import immutable

Severity = Literal["error", "warning"]
# In place of a file's name, for what a user typed as an argument.
TYPED = "command line"


@immutable(order=True, slots=True)
class Span:
    """A stretch of a file. Lines and columns count from 1; the end is one past the last."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    excerpt: str = field(default="", compare=False, repr=False)

    def through(self, last: "Span") -> "Span":
        return replace(self, end_line=last.end_line, end_column=last.end_column)

    def holds(self, other: "Span") -> bool:
        start, end = (self.line, self.column), (self.end_line, self.end_column)
        return self.file == other.file and start <= (other.line, other.column) < end


@immutable
class Edit:
    """Text to put in place of some columns of one line. Equal columns insert it."""

    line: int
    column: int
    end_column: int
    text: str

    @classmethod
    def at(cls, span: Span, text: str) -> "Edit":
        return cls(span.line, span.column, span.end_column, text)


Fix = tuple[Edit, ...]


@immutable
class Diagnostic:
    """One mistake. The message is a short lower-case fact; advice goes in the hint.

    It has a `fix` only where nothing else can have been meant.
    """

    code: str
    severity: Severity
    span: Span
    message: str
    hint: str
    fix: Fix = ()


class Refusal(Exception):
    """Work that cannot go on, for a reason that the writer or user can mend."""

    def __init__(self, code: str, message: str, hint: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.span = span

    def at(self, span: Span | None) -> "Refusal":
        """Itself, placed here unless it knows a better place."""
        self.span = self.span or span
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """It may be raised in another process."""
        return Refusal, (self.code, self.message, self.hint, self.span)


def too_large(past: str, hint: str, span: Span | None = None) -> Refusal:
    """`past` says what goes beyond a limit, and ends with that limit."""
    return Refusal("too-large", f"{past}, which is the limit", hint, span)


class ContentError(Exception):
    """The content has mistakes that stop this job."""

    def __init__(self, diagnostics: Collection[Diagnostic], message: str = "") -> None:
        mistakes = counted(len(diagnostics), "mistake")
        super().__init__(message or f"the content has {mistakes} to mend first")
        self.diagnostics = tuple(diagnostics)


class AlreadyReported(Exception):
    """Work ran into something broken, which has its own diagnostic."""


def _key(diagnostic: Diagnostic) -> tuple[Span, str, str]:
    return diagnostic.span, diagnostic.code, diagnostic.message


class Report:
    """Collects diagnostics, once each."""

    def __init__(self) -> None:
        self._found: dict[tuple[Span, str, str], Diagnostic] = {}
        self._errors = Counter[str]()  # by file

    def add(self, diagnostic: Diagnostic) -> None:
        file = diagnostic.span.file
        if diagnostic.severity == "error" and _key(diagnostic) not in self._found:
            self._errors[file] += 1
            if self.is_full(file):
                message = f"this file has more than {limits.ERRORS} errors, which is the limit"
                hint = "Mend those that are shown, and check it again."
                diagnostic = Diagnostic("too-large", "error", Span(file), message, hint)
        self._found.setdefault(_key(diagnostic), diagnostic)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for each in diagnostics:
            self.add(each)

    def is_full(self, file: str) -> bool:
        """Whether more errors in this file would be dropped, and so need not be looked for."""
        return self._errors[file] > limits.ERRORS

    def error(self, code: str, span: Span, message: str, hint: str, fix: Fix = ()) -> None:
        self.add(Diagnostic(code, "error", span, message, hint, fix))

    def warning(self, code: str, span: Span, message: str, hint: str) -> None:
        self.add(Diagnostic(code, "warning", span, message, hint))

    def refix(self, at: Span, fix: Fix) -> None:
        """Change the fix of what was reported as starting here, now that more is known."""
        for key, each in self._found.items():
            if (each.span.file, each.span.line, each.span.column) == (at.file, at.line, at.column):
                self._found[key] = replace(each, fix=fix)

    def has_errors_in(self, file: str) -> bool:
        return self._errors[file] > 0

    def has_at(self, span: Span, *codes: str) -> bool:
        """Whether one of these is already an error on this line."""
        return any(
            (each.span.file, each.span.line) == (span.file, span.line)
            and each.code in codes
            and each.severity == "error"
            for each in self._found.values()
        )

    def withdraw(self, span: Span, code: str) -> None:
        """Drop a warning on this line that has turned out to be something worse."""
        self._found = {
            key: each
            for key, each in self._found.items()
            if (each.span.file, each.span.line, each.code) != (span.file, span.line, code)
        }

    def forget(self, file: str) -> None:
        self._found = {key: each for key, each in self._found.items() if each.span.file != file}
        del self._errors[file]

    def copy(self) -> "Report":
        copy = Report()
        copy._found, copy._errors = dict(self._found), self._errors.copy()
        return copy

    def catching(self, span: Span) -> "_Catching":
        """Record a refusal as an error, at `span` unless it knows a better place."""
        return _Catching(self, span)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Everything found, in reading order."""
        return tuple(self._found[key] for key in sorted(self._found))

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    def files_with(self, *codes: str) -> set[str]:
        return {each.span.file for each in self._found.values() if each.code in codes}


@dataclass(slots=True)
class _Catching:
    """A class and not a generator, since one is made for every range and every text."""

    report: Report
    span: Span

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, raised: BaseException | None, trace: object) -> bool:
        if isinstance(raised, Refusal):
            self.report.error(raised.code, raised.span or self.span, raised.message, raised.hint)
        return isinstance(raised, (Refusal, AlreadyReported))
