"""The size of a page, and of what is set on it."""

from dataclasses import dataclass

MM_PER_POINT = 25.4 / 72


@dataclass(frozen=True)
class PageLayout:
    """Lengths are in millimetres, and `type_size` in points.

    On a bound page, `margin` is the mean of the two sides, and the inner is wider by the `gutter`.
    """

    width: float = 210
    height: float = 297
    margin: float = 17
    type_size: float = 10.5
    large_print: bool = False
    folded: bool = False
    for_press: bool = False
    gutter: float = 0
    safety: float = 0
    bleed: float = 0
    inner_bleed: float = 0
    # Whether it is a cover, which is two such pages with a spine between them.
    wraps_around: bool = False
    spine: float = 0
    # How many columns the theme asks for, if it does.
    chosen_columns: int = 0

    @property
    def shorter(self) -> float:
        return min(self.width, self.height)

    @property
    def letters(self) -> float:
        """About how many a line holds, from margin to margin."""
        return (self.width - 2 * self.margin) / (self.type_size * 0.17)

    @property
    def columns(self) -> int:
        usual = 2 if self.width >= 175 else 1
        return 1 if self.large_print else self.chosen_columns or usual
