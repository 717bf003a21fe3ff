"""Reads a picture from its pack, and keeps nothing of it but what can be seen."""

from functools import partial
from pathlib import Path

from dreadpress import limits
from dreadpress.language.prose import Picture
from dreadpress.loading.images.raster_cache import picture_name, sanitised
from dreadpress.loading.lower.pack_files import FileKind, find_file

_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}
_PICTURE = FileKind("picture", "bad-image", tuple(_TYPES), "PNG, JPEG or SVG", "images/map.png")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_HEAD = 4096


def read_picture(pack: Path, written: str, alt: str) -> Picture:
    """It is read as what it is, whatever it is called."""
    path = find_file(pack, written, _PICTURE, limits.IMAGE_BYTES)
    source = path.read_bytes()
    may_be_svg = path.suffix.lower() == ".svg" or b"<svg" in source[:_HEAD]
    if may_be_svg and not source.startswith(_SIGNATURES):
        from dreadpress.loading.images.svg_sanitiser import sanitise_svg  # slow to import

        data = sanitise_svg(source)
        return Picture(picture_name(data, ".svg"), _TYPES[".svg"], alt, None, partial(bytes, data))
    raster = sanitised(source)
    return Picture(raster.name, _TYPES[Path(raster.name).suffix], alt, raster.pixels, raster.read)
