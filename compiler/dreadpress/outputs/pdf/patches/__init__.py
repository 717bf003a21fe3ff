"""Changes to WeasyPrint, which hold while one of our documents is typeset.

They replace functions that are no public interface, so its version is pinned. The `MENDS` change
the pages, and each has a test. The shortcuts only save time: a test holds them to the same bytes.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pkgutil import resolve_name
from typing import Any

from dreadpress.outputs.pdf.patches.balancing import balancing_quickly
from dreadpress.outputs.pdf.patches.line_breaks import hanging_last_space
from dreadpress.outputs.pdf.patches.page_references import following_targets
from dreadpress.outputs.pdf.patches.type_floor import with_floor

# By a function's name within WeasyPrint, what makes its replacement from it.
Patches = Mapping[str, Callable[[Any], Any]]

MENDS: Patches = {
    "layout.block.columns_layout": balancing_quickly,
    "layout.inline.split_first_line": hanging_last_space,
    "css.COMPUTER_FUNCTIONS": with_floor,
    "css.targets.TargetCollector.collect_missing_counters": following_targets,
}


@contextmanager
def patched(patches: Patches) -> Iterator[None]:
    with ExitStack() as undo:
        for path, replacing in patches.items():
            holder, _, name = path.rpartition(".")
            owner = resolve_name(f"weasyprint.{holder}")
            original = getattr(owner, name)
            undo.callback(setattr, owner, name, original)
            setattr(owner, name, replacing(original))
        yield
