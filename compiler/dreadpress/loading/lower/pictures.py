"""Reads a picture from its pack, and keeps nothing of it but what can be seen."""

import os
from functools import partial
from pathlib import Path

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.language.prose import Picture
from dreadpress.loading.discover.workspace import paths_under
from dreadpress.loading.images.raster_cache import picture_name, sanitised
from dreadpress.loading.images.svg_sanitiser import sanitise_svg

_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_HEAD = 4096


def read_picture(pack: Path, written: str, alt: str) -> Picture:
    """It is read as what it is, whatever it is called."""
    path = _find(pack, written)
    source = path.read_bytes()
    may_be_svg = path.suffix.lower() == ".svg" or b"<svg" in source[:_HEAD]
    if may_be_svg and not source.startswith(_SIGNATURES):
        data = sanitise_svg(source)
        return Picture(picture_name(data, ".svg"), _TYPES[".svg"], alt, None, partial(bytes, data))
    raster = sanitised(source)
    return Picture(raster.name, _TYPES[Path(raster.name).suffix], alt, raster.pixels, raster.read)


def _find(pack: Path, written: str) -> Path:
    pack = pack.resolve()
    path = Path(os.path.realpath(pack / written.replace("\\", "/")))
    if "://" in written or not path.is_relative_to(pack):
        hint = "Put a copy in the pack's folder, and write its path from there: `images/map.png`."
        raise Refusal("outside-pack", f"`{written}` is outside this pack", hint)
    if path.suffix.lower() not in _TYPES:
        raise Refusal("bad-image", f"`{written}` is not a PNG, JPEG or SVG file", "Save it as one.")
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it takes any name calmly)
        known = [
            each.relative_to(pack).as_posix()
            for each in paths_under(pack)
            if each.suffix.lower() in _TYPES
        ]
        hint = suggestion(written, known, "Write its path from the pack's folder.")
        raise Refusal("bad-image", f"there is no file `{written}` in this pack", hint)
    if path.stat().st_size > limits.IMAGE_BYTES:
        past = f"this picture is larger than {limits.IMAGE_BYTES:,} bytes"
        raise too_large(past, "Save it smaller.")
    return path
