"""Draws maps, charts and ornaments as SVG."""

from collections.abc import Callable

from markupsafe import Markup

from dreadpress import cache
from dreadpress.art import barcodes, charts, clue_maps, ornaments, place_maps
from dreadpress.labels import Labels

_DRAWINGS: dict[str, Callable[..., Markup]] = {
    "clue-map": clue_maps.clue_map,
    "place-map": place_maps.place_map,
    "endings-chart": charts.endings_chart,
    "averages-chart": charts.averages_chart,
    "ornament": ornaments.cover_art,
    "fleuron": ornaments.fleuron,
    "barcode": barcodes.barcode,
    "cross": ornaments.cross,
}
# Their layouts take a search, and so they are kept.
_SEARCHED = ("clue-map", "place-map")


def draw(name: str, say: Labels, *values: object) -> Markup:
    if name not in _SEARCHED:
        return _DRAWINGS[name](say, *values)
    key = cache.key_for(name, repr(say.entries), repr(values))
    if (kept := cache.recall(key)) is None:
        cache.keep(key, kept := _DRAWINGS[name](say, *values).encode())
    return Markup(kept.decode())
