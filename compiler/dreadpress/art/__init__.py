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
# A map's layout takes a search, and an ornament has thousands of points.
_KEPT = ("clue-map", "place-map", "ornament")


def draw(name: str, say: Labels, *values: object) -> Markup:
    if name not in _KEPT:
        return _DRAWINGS[name](say, *values)
    key = cache.key_for(name, say.digest, repr(values))
    return Markup(cache.remembered(key, lambda: _DRAWINGS[name](say, *values).encode()).decode())
