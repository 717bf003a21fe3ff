"""Sanitises a PNG or JPEG: saves it afresh as a viewer shows it, one still frame of 8-bit sRGB."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import product

from PIL import Image, ImageChops, ImageOps

from dreadpress import limits
from dreadpress.diagnostics import Refusal, too_large

_FAINTEST = 3  # of 255: a pixel that is 1% opaque cannot be seen, but can be brought back
_BIT_DEPTH = 24  # where a PNG's header has it, which Pillow does not pass on
_SCREEN_GAMMA = 2.2


def sanitise_raster(data: bytes) -> tuple[bytes, str]:
    """The bytes, with no comment, thumbnail or place where it was taken, and their suffix."""
    image, suffix = read_raster(data)
    if image.mode == "RGBA":
        image = _without_hidden_colour(image)
    image.info.clear()
    image.save(saved := BytesIO(), "PNG" if suffix == ".png" else "JPEG", quality=92)
    return saved.getvalue(), suffix


def read_raster(data: bytes) -> tuple[Image.Image, str]:
    """A PNG or JPEG as a viewer shows it, and its suffix."""
    with opened_raster(data, ["PNG", "JPEG"]) as opened:
        image = ImageOps.exif_transpose(opened)
        if opened.format == "PNG":
            return _in_srgb(_eight_bit(image, data[_BIT_DEPTH])), ".png"
        return _in_srgb(image), ".jpg"


@contextmanager
def opened_raster(data: bytes, formats: list[str]) -> Iterator[Image.Image]:
    """It is measured before it is decoded, and any damage that is then met is refused."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=formats) as opened,
        ):
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield opened
    except Image.DecompressionBombError:
        past = f"this picture has more than {limits.IMAGE_PIXELS:,} pixels"
        hint = "Save it smaller. A full A4 page needs about 2,500 by 3,500."
        raise too_large(past, hint) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        hint = "Open it, and save it again as a PNG or JPEG."
        raise Refusal("bad-image", "this picture cannot be read", hint) from None


def _eight_bit(image: Image.Image, depth: int) -> Image.Image:
    """Pillow clips 16-bit grey, and leaves a colour key at the file's own depth."""
    key = image.info.get("transparency")
    if image.mode.startswith("I"):
        wide, levels = image.convert("I"), range(2**16)
        image = wide.point([round(level / 257) for level in levels], "L")
        if key is not None:
            del image.info["transparency"]
            image.putalpha(wide.point([0 if level == key else 255 for level in levels], "L"))
    elif key is not None and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(level >> 8 for level in key)
    elif key is not None and image.mode in ("1", "L") and key < 2**depth:
        image = image.convert("L")
        image.info["transparency"] = key * 255 // (2**depth - 1)
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    """A colour profile is applied, since it is not kept."""
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if image.info.get("icc_profile"):
        return _through_profile(image, plain)
    gamma = image.info.get("gamma")
    if gamma and "srgb" not in image.info and abs(gamma * _SCREEN_GAMMA - 1) > 0.05:
        curve = [round(255 * (level / 255) ** (1 / gamma / _SCREEN_GAMMA)) for level in range(256)]
        return plain.point(curve * 3 + (list(range(256)) if plain.mode == "RGBA" else []))
    return plain


def _through_profile(image: Image.Image, plain: Image.Image) -> Image.Image:
    from PIL import ImageCms

    swatches = bytes(level for colour in product(range(0, 256, 51), repeat=3) for level in colour)
    sample = Image.frombytes("RGB", (len(swatches) // 3, 1), swatches)
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(image.info["icc_profile"]))
        mode = {"GRAY": "L", "CMYK": "CMYK"}.get(profile.profile.xcolor_space.strip(), "RGB")
        if mode != "RGB" and mode != image.mode.removesuffix("A"):
            return plain
        transform = ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
        sample = sample.convert(mode)
        change = ImageChops.difference(transform.apply(sample), sample.convert("RGB"))
        if max(change.tobytes()) <= 2:  # most profiles are sRGB already
            return plain
        converted = transform.apply(image.convert(mode))
    except (ImageCms.PyCMSError, OSError, ValueError):  # a viewer passes over a broken one too
        return plain
    if plain.mode == "RGBA":
        converted.putalpha(plain.getchannel("A"))
    return converted


def _without_hidden_colour(image: Image.Image) -> Image.Image:
    """Premultiplying by alpha leaves each pixel only as much colour as shows."""
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return image
    image.putalpha(alpha.point(lambda level: level if level > _FAINTEST else 0))
    return image.convert("RGBa").convert("RGBA")
