"""The margins and the size of type that suit a page."""

from dreadpress.document.context import PageLayout
from dreadpress.outputs import PrintOptions
from dreadpress.outputs.paper import paper_size

# For a page whose shorter side is over so many millimetres: its margin, and its type in points.
_SUITS = ((260, 24, 12.5), (200, 17, 10.5), (160, 15, 10), (130, 13, 9.8), (0, 9, 8.5))


def page_layout(options: PrintOptions, folded: bool = False) -> PageLayout:
    width, height = paper_size(options.paper, folded)
    margin, size = next((m, size) for least, m, size in _SUITS if min(width, height) > least)
    if options.large_print:
        size = 16 if width > 130 else 14
    return PageLayout(width, height, margin, size, options.large_print)
