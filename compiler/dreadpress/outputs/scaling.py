"""Smaller copies of a PNG or JPEG, each made once and kept in the cache."""

from io import BytesIO
from math import sqrt

from dreadpress import cache
from dreadpress.views.shapes.common import PictureView

# 2,000 by 1,500. A count of pixels, and not a longest side, leaves a narrow strip legible.
SCREEN_PIXELS = 3_000_000
_SCREEN_QUALITY, _PRESS_QUALITY = 82, 92
# Line art is small as a PNG. One that has more bytes to a pixel than this is a photograph.
_PHOTOGRAPHIC = 0.75


def for_screens(picture: PictureView) -> bytes:
    """In the format that its name says."""
    if picture.pixels is None:
        return picture.read()
    width, height = picture.pixels
    return _scaled(picture, sqrt(SCREEN_PIXELS / (width * height)), _SCREEN_QUALITY, False)


def for_pdf(picture: PictureView, scale: float, for_press: bool) -> bytes:
    quality = _PRESS_QUALITY if for_press else _SCREEN_QUALITY
    return _scaled(picture, scale, quality, may_become_jpeg=not for_press)


def _scaled(picture: PictureView, scale: float, quality: int, may_become_jpeg: bool) -> bytes:
    if picture.pixels is None or scale >= 1:
        return picture.read()
    width, height = (max(1, int(side * scale)) for side in picture.pixels)
    key = cache.key_for("scaled", picture.name, repr((width, height, quality, may_become_jpeg)))
    if kept := cache.recall(key):
        return kept
    from PIL import Image  # which is slow to import

    with Image.open(BytesIO(picture.read())) as image:
        kind = image.format
        image.draft(None, (width, height))
        small = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
    small.save(saved := BytesIO(), kind, quality=quality)
    is_photograph = kind == "PNG" and saved.tell() > _PHOTOGRAPHIC * width * height
    if may_become_jpeg and is_photograph and small.mode == "RGB":
        small.save(saved := BytesIO(), "JPEG", quality=quality)
    cache.keep(key, saved.getvalue())
    return saved.getvalue()
