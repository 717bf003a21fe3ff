"""The small languages inside the YAML: ids, ranges, dice and arithmetic, effects, and prose."""

from collections.abc import Callable

from dreadpress.diagnostics import Span

# Given a stretch of the text being read, says where it stands in its file.
Locate = Callable[[int, int], Span]
