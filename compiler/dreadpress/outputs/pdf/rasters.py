"""Gives WeasyPrint each PNG and JPEG at no more pixels than its printed size needs.

Its images are no public interface: the version is pinned, and the tests measure the result.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from dreadpress.outputs.scaling import for_pdf
from dreadpress.views.shapes.common import PictureView

PICTURE_SCHEME = "picture:"
# The most pixels to the inch. A screen's PDF is also printed at home.
SCREEN_PPI, PRESS_PPI = 200, 600
_CSS_PPI = 96


@dataclass(frozen=True)
class Raster:
    """It is laid out by its size alone, and is first read when it is drawn."""

    picture: PictureView
    width: int
    height: int
    for_press: bool

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width / resolution, self.height / resolution, self.width / self.height

    def ppi(self, printed_width: float, printed_height: float) -> float:
        return _CSS_PPI * min(self.width / printed_width, self.height / printed_height)

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        from PIL import Image
        from weasyprint.images import RasterImage

        most = PRESS_PPI if self.for_press else SCREEN_PPI
        data = for_pdf(self.picture, most / self.ppi(width, height), self.for_press)
        with Image.open(BytesIO(data)) as image:
            name = f"{self.picture.name.partition('.')[0]}w{image.width}"
            RasterImage(image, name, data).draw(stream, width, height, style)


def image_cache(pictures: Iterable[PictureView], for_press: bool) -> dict[str, Raster]:
    """By address. WeasyPrint fetches nothing that it finds here."""
    return {
        PICTURE_SCHEME + each.name: Raster(each, *each.pixels, for_press)
        for each in pictures
        if each.pixels
    }
