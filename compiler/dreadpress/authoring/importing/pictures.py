"""Gathers a manuscript's pictures. None is fetched, or read from outside its folder."""

import binascii
import os
import re
from base64 import b64decode
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import Image, ImageOps

from dreadpress import limits
from dreadpress.authoring.importing.targets import file_id
from dreadpress.diagnostics import Refusal, too_large
from dreadpress.importers.naming import UniqueIds
from dreadpress.loading.discover.names import composed
from dreadpress.loading.images.raster_sanitiser import opened_raster, read_raster
from dreadpress.loading.images.svg_sanitiser import sanitise_svg

_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
# Pillow reads these itself. For some others it would run another program.
_CONVERTED = ("GIF", "WEBP", "BMP", "TIFF", "AVIF", "JPEG2000", "ICO", "PSD", "TGA", "PPM", "PCX")
_BESIDE = "Put a copy in the manuscript's folder, link to that, and import again."


def _left_out(reason: str, hint: str = _BESIDE) -> Refusal:
    return Refusal("missing-picture", reason, hint)


class ImportedPictures:
    """`files` are by their paths in the pack. A paste has no `folder`."""

    def __init__(self, folder: Path | None, within: str) -> None:
        self.folder = Path(os.path.realpath(folder)) if folder else None
        self.within = within
        self.files: dict[str, bytes] = {}
        self._paths: dict[bytes, str] = {}  # by the digest of the source
        self._stems = UniqueIds()
        self.size = 0

    def copy(self, address: str) -> str:
        if address.startswith("data:"):
            head, _, body = unquote(address).partition(",")
            try:
                return self.keep("picture", b64decode(body) if "base64" in head else body.encode())
            except (binascii.Error, ValueError):
                raise _left_out("it is damaged") from None
        if re.match(r"https?:|//", address, re.IGNORECASE):
            raise _left_out("it is on the web, and nothing is fetched")
        path = self._find(unquote(address).replace("\\", "/"))
        try:
            with path.open("rb") as file:
                return self.keep(path.name, file.read(limits.IMAGE_BYTES + 1))
        except OSError as error:
            raise _left_out(f"it cannot be opened: {error.strerror}") from None

    def _find(self, written: str) -> Path:
        """As Obsidian does, a bare name finds the one file so called in any folder below."""
        if not self.folder or "\0" in written or re.match(r"\w+:", written):
            raise _left_out("it is not in the manuscript's folder")
        places = [self.folder / written, self.folder / written.lstrip("/")]
        if "/" not in written and not os.path.lexists(places[0]):
            named = self._by_name.get(composed(written).casefold(), [])
            places += named if len(named) == 1 else []
        real = [Path(os.path.realpath(each)) for each in places]
        inside = [each for each in real if each.is_relative_to(self.folder)]
        if not inside:
            raise _left_out("it is outside the manuscript's folder")
        if not (found := next(filter(os.path.isfile, inside), None)):
            raise _left_out("there is no such file in the manuscript's folder")
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder, below, names in os.walk(self.folder or ""):
            is_workspace = "content" in below  # where earlier imports have left copies
            skipped = ("content", "build") if is_workspace else ()
            below[:] = [each for each in below if not each.startswith(".") and each not in skipped]
            for name in names:
                found.setdefault(composed(name).casefold(), []).append(Path(folder, name))
        return found

    def keep(self, name: str, data: bytes) -> str:
        if (digest := sha256(data).digest()) not in self._paths:
            data, suffix = _printable(data)
            stem = self._stems.give(file_id(PurePosixPath(name).stem))
            self._paths[digest] = f"{self.within}/{stem}{suffix}"
            self.files[self._paths[digest]] = data
            self.size += len(data)
        return self._paths[digest]


def _printable(data: bytes) -> tuple[bytes, str]:
    """A PNG, JPEG or SVG that a build will take, and its suffix."""
    _check_size(data)
    if data.startswith(_SIGNATURES):
        return data, read_raster(data)[1]
    if b"<svg" in data[:4096]:
        sanitise_svg(data)
        return data, ".svg"
    Image.init()
    with opened_raster(data, [each for each in _CONVERTED if each in Image.OPEN]) as image:
        upright = ImageOps.exif_transpose(image)
        plain = upright.convert("RGBA" if image.has_transparency_data else "RGB")
    plain.save(saved := BytesIO(), "PNG")
    _check_size(saved.getvalue())
    return saved.getvalue(), ".png"


def _check_size(data: bytes) -> None:
    if len(data) > limits.IMAGE_BYTES:
        raise too_large(f"it is larger than {limits.IMAGE_BYTES:,} bytes", "Save it smaller.")
