"""Reads one YAML file into a tree, reporting each slip and carrying on where it can."""

import unicodedata
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.scanner import ScannerError

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.source import repair
from dreadpress.source.builder import Reread, TreeBuilder
from dreadpress.source.draft import Draft
from dreadpress.source.tree import Node, SourceFile

# Each mended slip costs another pass, so a file is given this much rereading and no more.
_MOST_PASSES = 200
_MOST_REREAD = 2_000_000


def read_file(path: Path, name: str, report: Report) -> Node | None:
    """The file's tree, or None if it cannot be read. `name` is what diagnostics call it."""
    with report.catching(Span(name)):
        return read_text(_decode(path, name), name, report)
    return None


def _decode(path: Path, name: str) -> str:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            message = f"this file is larger than {limits.FILE_BYTES:,} bytes, which is the limit"
            raise Refusal("too-large", message, "Split it into several files.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].split(b"\n")
        line, column = len(before), len(before[-1]) + 1
        raise Refusal(
            "not-utf8",
            f"{name} is not saved as UTF-8, so some of its letters cannot be read",
            "Open it in your editor, choose Save As, and set the encoding to UTF-8.",
            Span(name, line, column, line, column + 1),
        ) from None
    except OSError as error:
        message = f"this file cannot be opened: {error.strerror}"
        raise Refusal("unreadable-file", message, "Check that you may read it.") from None


def read_text(text: str, name: str, report: Report) -> Node | None:
    source = SourceFile(name, tuple(unicodedata.normalize("NFC", text).split("\n")))
    draft = Draft(source, report)
    repair.blank_unprintables(draft)
    repair.mend_indentation(draft)
    for _ in range(max(2, min(_MOST_PASSES, _MOST_REREAD // (len(text) + 1)))):
        builder = TreeBuilder(draft)
        try:
            # The pure parser: the C one rejects good text such as `[11:30]`.
            for event in YAML(typ="safe", pure=True).parse(draft.text()):
                builder.take(event)
        except Reread:
            continue
        except MarkedYAMLError as error:
            context = [error.context_mark.index] if _began_at_context(error) else []
            if repair.repair(draft, error.problem_mark.index, [*builder.suspects, *context]):
                continue
        except (AssertionError, OverflowError, ValueError):
            # The parser's own answer to a version or an escape that is out of range.
            repair.repair(draft, builder.suspects[0], [])
        else:
            if builder.root is None:
                hint = "Write something in it, or delete it."
                report.error("empty-file", Span(name), "this file is empty", hint)
        for finding in builder.findings.diagnostics:
            report.add(finding)
        return builder.root if builder.finished else None
    return None


def _began_at_context(error: MarkedYAMLError) -> bool:
    """The scanner's context is the token in hand; the parser's is a whole block, far above."""
    return error.context_mark is not None and isinstance(error, ScannerError)
