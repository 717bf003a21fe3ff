"""Keeps what sanitising a PNG or JPEG came to, so that a picture is decoded only when it is new."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from io import BytesIO

from dreadpress import cache

# A larger one would push all else off its shelf, and is needed only to make its smaller copies.
_LARGEST_KEPT = 8 * 2**20


@dataclass(frozen=True)
class Raster:
    name: str
    pixels: tuple[int, int]
    read: Callable[[], bytes]


def picture_name(data: bytes, suffix: str) -> str:
    return sha256(data).hexdigest()[:16] + suffix


def sanitised(source: bytes) -> Raster:
    key = cache.key_for("raster", source)
    if facts := cache.recall(key):
        name, width, height = facts.decode().split()
        return Raster(name, (int(width), int(height)), partial(_recalled, name, source))
    raster = _sanitise(source)
    cache.keep(key, " ".join(map(str, (raster.name, *raster.pixels))).encode())
    return raster


def _recalled(name: str, source: bytes) -> bytes:
    return cache.recall(cache.key_for("sanitised", name)) or _sanitise(source).read()


def _sanitise(source: bytes) -> Raster:
    from PIL import Image  # which is slow to import

    from dreadpress.loading.images.raster_sanitiser import sanitise_raster

    data, suffix = sanitise_raster(source)
    with Image.open(BytesIO(data)) as image:
        raster = Raster(picture_name(data, suffix), image.size, partial(bytes, data))
    if len(data) <= _LARGEST_KEPT:
        cache.keep(cache.key_for("sanitised", raster.name), data)
    return raster
