"""Shows diagnostics: the place, the mistake, the line with the place marked, and the hint."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from dreadpress.diagnostics import TYPED, Diagnostic, Refusal, Span
from dreadpress.diagnostics.explanations import explanations
from dreadpress.diagnostics.phrases import counted, printable
from dreadpress.language.sentences import sentences

if TYPE_CHECKING:
    from dreadpress.compilation.compile import Compilation

_WIDEST_EXCERPT = 110


def print_diagnostics(diagnostics: Iterable[Diagnostic], err: bool = False) -> None:
    for each in diagnostics:
        click.echo(_render(each, each.severity) + "\n", err=err)


def plain_text(diagnostics: Iterable[Diagnostic]) -> str:
    return click.unstyle("\n\n".join(_render(each, each.severity) for each in diagnostics))


def print_refusal(refusal: Refusal) -> None:
    click.echo(_render(refusal, "error"), err=True)


def summary(compilation: "Compilation") -> str:
    own = sum(pack.own for pack in compilation.library.packs.values())
    packs = counted(own, "pack" if compilation.root else "bundled pack")
    if not compilation.diagnostics:
        return f"No mistakes in {packs}."
    errors = len(compilation.errors)
    warnings = len(compilation.diagnostics) - errors
    found = f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"
    fixable = sum(bool(each.fix) for each in compilation.diagnostics)
    first = (compilation.errors or compilation.diagnostics)[0]
    mendable = f"\n`dreadpress lint --fix` can mend {fixable:,}." if fixable else ""
    return f"{found} in {packs}. For more on one: dreadpress explain {first.code}{mendable}"


def gist(code: str) -> str:
    """The first sentence of a diagnostic's explanation."""
    return sentences(explanations()[code].about)[0].rstrip(".")


def _render(mistake: Diagnostic | Refusal, severity: str) -> str:
    code, span, message, hint = mistake.code, mistake.span, mistake.message, mistake.hint
    colour = "red" if severity == "error" else "yellow"
    place = f"{span.file}:{span.line}:{span.column}: " if span and span.file != TYPED else ""
    label = click.style(f"{severity} [{code}]", fg=colour, bold=True)
    lines = [f"{printable(place)}{label}: {click.style(printable(message), bold=True)}"]
    if span and span.excerpt.strip():
        lines += _excerpt(span, colour)
    first, *typed = map(printable, hint.split("\n"))
    lines += [f"  {click.style('hint:', fg='cyan')} {first}"]
    return "\n".join(lines + [f"        {click.style(line, fg='green')}" for line in typed])


def _excerpt(span: Span, colour: str) -> list[str]:
    from rich.cells import cell_len

    start = span.column - 1
    text = span.excerpt[: start + 2 * _WIDEST_EXCERPT].rstrip()
    end = span.end_column - 1 if span.end_line == span.line else len(text)
    if (cut := start - _WIDEST_EXCERPT // 2) > 0 and len(text) > _WIDEST_EXCERPT:
        text, start, end = "…" + text[cut + 1 :], start - cut, end - cut
    if len(text) > _WIDEST_EXCERPT:
        text = text[:_WIDEST_EXCERPT] + "…"
    text = printable(text.replace("\t", "→"))
    number = "" if span.file == TYPED else str(span.line)
    marks = click.style("^" * max(1, cell_len(text[start:end])), fg=colour)
    return [
        f"  {number} | {text}",
        f"  {' ' * len(number)} | {' ' * cell_len(text[:start])}{marks}",
    ]
