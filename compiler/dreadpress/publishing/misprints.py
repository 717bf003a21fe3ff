"""Traces what went wrong on a page back to the line that a writer can mend."""

from collections.abc import Iterable

from dreadpress.diagnostics import Diagnostic, Report, Span
from dreadpress.model.library import Library
from dreadpress.outputs import File
from dreadpress.outputs.pdf.printer import Printed
from dreadpress.outputs.pdf.proof import Misprint


def locate_misprints(
    library: Library, documents: Iterable[tuple[File, Printed]]
) -> tuple[Diagnostic, ...]:
    """A misprint is an error. A printer's warning names its file, since it speaks of pages."""
    report = Report()
    for file, printed in documents:
        for each in printed.misprints:
            place = _place(library, file, each)
            if each.styled_at is None:
                report.error(each.code, place, each.message, each.hint)
            elif not report.has_at(each.styled_at, each.code):  # one rule may hide many words
                traced = f"Change the rule. The words are at {place.file}:{place.line}."
                hint = each.hint if each.source is None else traced
                report.error(each.code, each.styled_at, each.message, hint)
        for each in printed.warnings:
            message = f"in {file.path}, {each.message}"
            report.warning(each.code, _place(library, file, each), message, each.hint)
    return report.diagnostics


def _place(library: Library, file: File, misprint: Misprint) -> Span:
    # What no item says is a pack's own title or credits.
    places = [] if misprint.source is None else [file.sources[misprint.source]]
    places += [Span(n) for n in library.sources if _is_manifest(n, file.holds)]
    return next(filter(None, (_find(library, each, misprint.words) for each in places)), places[0])


def _is_manifest(name: str, packs: Iterable[str]) -> bool:
    return any(name.partition("/")[2].startswith(f"{pack}/pack.") for pack in packs)


def _find(library: Library, start: Span, words: str) -> Span | None:
    """Where the longest of the words stands in that file, from that line on or else before."""
    source, wanted = library.sources[start.file], max(words.split(), key=len, default=words)
    for number in (*range(start.line - 1, len(source.lines)), *range(start.line - 1)):
        line = source.lines[number]
        if (at := line.find(wanted)) >= 0 and not line.lstrip().startswith("# "):
            return source.span(number, at, number, at + len(wanted))
    return None
