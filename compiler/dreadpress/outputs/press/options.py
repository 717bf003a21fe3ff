"""What a printer asks of a book. The defaults are Lulu's, for a paperback."""

from dataclasses import dataclass

from dreadpress.diagnostics import Refusal
from dreadpress.outputs.paper import INCH, length

BLEED_EDGES = ("all", "outer")
_PAGES_TO_THE_INCH, _BOARDS = 444, 0.06 * INCH
_PER_PAGE = "/page"


@dataclass(frozen=True)
class PressOptions:
    """Lengths are as people write them. `spine` may be for each page, as in `0.06mm/page`."""

    bleed: str = "0.125in"
    bleed_edges: str = "all"
    safety_margin: str = "0.5in"
    spine: str = ""
    min_pages: int | None = None

    def __post_init__(self) -> None:
        """What cannot be read is refused at once."""
        _ = self.bleed_mm, self.safety_mm, self.spine_mm(1)
        if self.bleed_edges not in BLEED_EDGES:
            message = f"`{self.bleed_edges}` does not say which edges bleed"
            raise Refusal("wrong-setting", message, "Use `all` or `outer`.")

    @property
    def bleed_mm(self) -> float:
        return _measured(self.bleed, "a bleed", 13, "0.125in or 3mm")

    @property
    def safety_mm(self) -> float:
        return _measured(self.safety_margin, "a safety margin", 26, "0.5in or 10mm")

    def spine_mm(self, pages: int) -> float:
        if not self.spine:
            return pages / _PAGES_TO_THE_INCH * INCH + _BOARDS
        if self.spine.endswith(_PER_PAGE):
            each = self.spine.removesuffix(_PER_PAGE)
            return pages * _measured(each, "a page's thickness", 0.5, "0.06mm/page")
        return _measured(self.spine, "a spine", 100, "9mm, 0.06mm/page, or 0 if it is stapled")

    @property
    def fewest_pages(self) -> int:
        if self.min_pages is not None:
            return self.min_pages
        return 32 if self.spine_mm(1) else 0


def _measured(written: str, what: str, most: float, examples: str) -> float:
    found = length(written)
    if found is None or found > most:
        hint = f"Give a length of at most {most:g} mm, with its unit: {examples}."
        raise Refusal("wrong-setting", f"`{written}` cannot be {what}", hint)
    return found
