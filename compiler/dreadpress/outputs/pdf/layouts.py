"""The margins and the size of type that suit a page."""

from dataclasses import replace

from dreadpress.document.page_layout import PageLayout
from dreadpress.outputs import PrintOptions
from dreadpress.outputs.paper import INCH, paper_size

# For a page whose shorter side is over so many millimetres: its margin, and its type in points.
_SUITS = ((260, 24, 12.5), (200, 17, 10.5), (160, 15, 10), (130, 13, 9.8), (0, 9, 8.5))
_GUTTER = 0.25 * INCH


def page_layout(options: PrintOptions, folded: bool = False) -> PageLayout:
    width, height = paper_size(options.paper, folded)
    margin, size = next((m, size) for least, m, size in _SUITS if min(width, height) > least)
    if options.large_print:
        size = 16 if width > 130 else 14
    return PageLayout(width, height, margin, size, options.large_print, folded)


def press_layout(options: PrintOptions) -> PageLayout:
    """The margins have room for running heads and folios, inside the printer's safety margin."""
    page, press = page_layout(options), options.press
    margin = max(page.margin + _GUTTER / 2, press.safety_mm + _GUTTER / 2 + page.type_size * 0.28)
    return replace(
        page,
        margin=round(margin, 2),
        for_press=True,
        gutter=_GUTTER,
        safety=press.safety_mm,
        bleed=press.bleed_mm,
        inner_bleed=press.bleed_mm if press.bleed_edges == "all" else 0,
    )
