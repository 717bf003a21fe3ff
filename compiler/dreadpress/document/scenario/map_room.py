"""How much room a drawn map has."""

from dreadpress.document.context import Context
from dreadpress.document.page_layout import MM_PER_POINT
from dreadpress.limits import SMALLEST_TYPE
from dreadpress.views.shapes.maps import Room

_SCREEN = Room(44, 70, 0.72)
# A page of an e-reader, which cannot scroll sideways.
_READER = Room(24, 34, 0.72)


def room_for_map(c: Context, is_wide: bool = True) -> Room:
    """In print, there is room left for the headings above it."""
    if c.medium == "site":
        return _SCREEN
    if c.reflows:
        return _READER
    page, em = c.page, c.page.type_size * MM_PER_POINT
    width = page.width - 2 * page.margin
    width = width if is_wide or page.columns == 1 else width / 2 - 4
    height = (page.height - 2 * page.margin) / em
    least = max(0.72, (SMALLEST_TYPE + 0.1) / page.type_size)
    return Room(width / em, max(height - 10, height * 0.82), least)
