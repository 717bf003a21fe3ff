"""Reads the text of one YAML file into a tree, reporting each slip and carrying on where it can."""

import re

import yaml

from dreadpress.diagnostics import Report, Span
from dreadpress.source import repair
from dreadpress.source.builder import Reread, TreeBuilder
from dreadpress.source.draft import Draft
from dreadpress.source.tree import Node, SourceFile

# Each mended slip costs another pass, so a file is given this much rereading and no more.
_MOST_PASSES = 200
_MOST_REREAD = 2_000_000
# Where libyaml parts from ruamel: odd spaces, a comment that touches `|` or `>`, and directives
# or second documents, which come before a line of dashes.
_READ_DIFFERENTLY = re.compile(r"[\t\u2028\u2029\ufeff]|[|>][-+\d]*#|\n---")


def read_text(text: str, name: str, report: Report) -> Node | None:
    source = SourceFile(name, tuple(text.split("\n")))
    return read_faultless(source) or read_mending(source, report)


def read_faultless(source: SourceFile) -> Node | None:
    """The tree that `read_mending` would give, only sooner, or else nothing."""
    draft = _prepared(source, Report())
    builder, text = TreeBuilder(draft), draft.text()
    if draft.report.diagnostics or _READ_DIFFERENTLY.search(text):
        return None
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            builder.take(event)
    except (Reread, yaml.YAMLError, ValueError):
        return None
    return None if builder.findings.diagnostics else builder.root


def read_mending(source: SourceFile, report: Report) -> Node | None:
    from ruamel.yaml.error import MarkedYAMLError
    from ruamel.yaml.scanner import ScannerError

    draft = _prepared(source, report)
    for _ in range(max(2, min(_MOST_PASSES, _MOST_REREAD // (len(draft.text()) + 1)))):
        builder = TreeBuilder(draft)
        try:
            for event in repair.events_in(draft.text()):
                builder.take(event)
        except Reread:
            continue
        except MarkedYAMLError as error:
            # The scanner's context is the token in hand; the parser's is a whole block, far above.
            token = error.context_mark if isinstance(error, ScannerError) else None
            context = [token.index] if token else []
            mark = error.problem_mark or error.context_mark
            at = mark.index if mark else builder.suspects[0]
            if repair.repair(draft, at, [*builder.suspects, *context]):
                continue
        except (AssertionError, OverflowError, ValueError):
            # The parser's own answer to a version or an escape that is out of range.
            repair.repair(draft, builder.suspects[0], [])
        else:
            if builder.root is None:
                hint = "Write something in it, or delete it."
                report.error("empty-file", Span(source.name), "this file is empty", hint)
        report.extend(builder.findings.diagnostics)
        return builder.root if builder.finished else None
    return None


def _prepared(source: SourceFile, report: Report) -> Draft:
    draft = Draft(source, report)
    repair.blank_unprintables(draft)
    repair.blank_code_fence(draft)
    repair.mend_indentation(draft)
    return draft
