"""Reads a picture from its pack, and keeps nothing of it but what can be seen."""

import os
import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.loading.discovery import paths_under
from dreadpress.loading.drawings import clean_svg
from dreadpress.loading.fields import Fields
from dreadpress.loading.linker import Linker
from dreadpress.model.print import Picture

_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}


def picture_in(fields: Fields, linker: Linker) -> Picture | None:
    """The picture that `image` names, described by `alt`."""
    name = fields.scalar("image")
    if name is None:
        return None
    with linker.report.catching(name.span):
        path = _find(linker.registry.folders[linker.pack], name.text)
        suffix = path.suffix.lower()
        data = clean_svg(path.read_bytes()) if suffix == ".svg" else _clean_raster(path, suffix)
        return Picture(
            sha256(data).hexdigest()[:16] + suffix, _TYPES[suffix], fields.text("alt"), data
        )
    return None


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


def _clean_raster(path: Path, suffix: str) -> bytes:
    """Saved afresh, so that no comment, thumbnail or place where it was taken goes with it."""
    from PIL import Image, ImageOps

    too_many = too_large(
        f"this picture has more than {limits.IMAGE_PIXELS:,} pixels",
        "Save it smaller. A full A4 page needs about 2,500 by 3,500.",
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG"]) as opened,
        ):
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise too_many
            image = ImageOps.exif_transpose(opened)
            image = image.convert(
                "RGBA" if suffix == ".png" and image.has_transparency_data else "RGB"
            )
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(
            "bad-image", "this picture cannot be read", "Open it, and save it again."
        ) from None
    image.info.clear()
    image.save(saved := BytesIO(), "PNG" if suffix == ".png" else "JPEG", quality=92)
    return saved.getvalue()
