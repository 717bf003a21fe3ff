"""Works out what `lint --fix` would make of each file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dreadpress.authoring.saving import rehearsal, save
from dreadpress.diagnostics import Diagnostic, Edit
from dreadpress.loading.names import path_of
from dreadpress.pipeline.compile import check_workspace
from dreadpress.source.edits import edited

# Until these are mended, the columns of their files' other mistakes may be out.
_SHIFTING = ("tab-indent", "missing-space")


@dataclass
class Fixes:
    """`files` has the bytes before and after, by each file's path in the workspace."""

    mended: list[Diagnostic] = field(default_factory=list)
    files: dict[str, tuple[bytes, bytes]] = field(default_factory=dict)


def find_fixes(root: Path) -> Fixes:
    """Mend a copy until nothing is left to mend, since one mistake can hide the next."""
    fixes, seen = Fixes(), set[tuple[str, bytes]]()
    with rehearsal(root) as copy:
        while found := _by_file(check_workspace(copy, rules=False).diagnostics):
            changed = {}
            for name, mistakes in found.items():
                path = path_of(copy, name).relative_to(copy).as_posix()
                old = (copy / path).read_bytes()
                seen.add((path, old))
                new = edited(old, (edit for each in mistakes for edit in each.fix))
                if (path, new) not in seen:
                    changed[path] = new
                    fixes.mended += mistakes
                    fixes.files[path] = fixes.files.get(path, (old,))[0], new
            if not changed:
                break
            save(copy, changed)
    return fixes


def _by_file(diagnostics: Sequence[Diagnostic]) -> dict[str, list[Diagnostic]]:
    """The mistakes to mend in one pass: no two on one line, unless they have the same fix."""
    first = {
        each.span.file: each.code
        for code in reversed(_SHIFTING)
        for each in diagnostics
        if each.code == code
    }
    taken: dict[tuple[str, int], tuple[Edit, ...]] = {}
    found = defaultdict(list)
    for each in diagnostics:
        name = each.span.file
        lines = [(name, edit.line) for edit in each.fix]
        is_due = first.get(name, each.code) == each.code
        if lines and is_due and all(taken.get(line, each.fix) == each.fix for line in lines):
            taken |= dict.fromkeys(lines, each.fix)
            found[name].append(each)
    return found
