"""Holds a font to the limits, before fontTools makes much of a small file."""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from typing import Any

import brotli
from fontTools.misc.psCharStrings import T2OutlineExtractor
from fontTools.pens.basePen import NullPen
from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

from dreadpress import limits
from dreadpress.diagnostics import too_large

# Drawing all of a Chinese font would take a minute.
_GLYPHS_TRIED = 1_000
# Where each kind of web font has the places of its metadata and its private data.
_METADATA = {b"wOFF": 24, b"wOF2": 28}
_SUBSET = "Use a subset of it, with only the scripts that you need."


def unpackable(source: bytes) -> BytesIO:
    """fontTools would unpack a web font and its metadata, whatever they came to."""
    if (start := _METADATA.get(source[:4])) is None:
        return BytesIO(source)
    measure = _woff_size if source.startswith(b"wOFF") else _woff2_size
    if measure(source, struct.unpack_from(">H", source, 12)[0]) > limits.FONT_BYTES:
        past = f"this font unpacks to more than {limits.FONT_BYTES:,} bytes"
        raise too_large(past, _SUBSET)
    bare = bytearray(source)
    bare[start : start + 20] = bytes(20)
    return BytesIO(bare)


def _woff_size(source: bytes, tables: int) -> int:
    size = 0
    for _, at, packed, whole, _ in struct.iter_unpack(">4sLLLL", source[44 : 44 + 20 * tables]):
        table = source[at : at + packed]
        if packed < whole:
            table = zlib.decompressobj().decompress(table, limits.FONT_BYTES + 1)
        if (size := size + max(len(table), packed)) > limits.FONT_BYTES:
            break
    return size


def _woff2_size(source: bytes, tables: int) -> int:
    directory = BytesIO(source[48:])
    for _ in range(tables):
        WOFF2DirectoryEntry().fromFile(directory)
    packed = directory.read(struct.unpack_from(">L", source, 20)[0])
    return len(brotli.Decompressor().process(packed, output_buffer_limit=limits.FONT_BYTES + 1))


def check_characters(cmap: bytes) -> None:
    if any(count > limits.FONT_CHARACTERS for count in accumulate(_ranges_in(cmap))):
        raise too_large(f"this font lists more than {limits.FONT_CHARACTERS:,} characters", _SUBSET)


def _ranges_in(cmap: bytes) -> Iterator[int]:
    """The size of each range of characters, in each of its tables."""

    def numbers(kind: str, at: int, count: int = 1) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}{kind}", cmap, at)

    for at in set(numbers("L", 4, 2 * numbers("H", 2)[0])[1::2]):
        form, length = numbers("H", at, 2)
        if form == 4:
            count = numbers("H", at + 6)[0] // 2
            firsts, lasts = numbers("H", at + 16 + 2 * count, count), numbers("H", at + 14, count)
        elif form in (12, 13):
            groups = numbers("L", at + 16, 3 * numbers("L", at + 12)[0])
            firsts, lasts = groups[::3], groups[1::3]
        else:  # the other kinds list their characters one by one
            firsts, lasts = (0,), numbers("L", at + 2) if form == 14 else (length,)
        yield from (abs(last - first) + 1 for first, last in zip(firsts, lasts, strict=True))


def try_glyphs(font: Any) -> None:
    """Draw the first of them. In CFF, each subroutine may call the next many times over."""
    steps = 0

    class Counting(T2OutlineExtractor):  # type: ignore[misc]
        def execute(self, code: Any, **options: Any) -> None:
            nonlocal steps
            steps += len(code.bytecode or code.program) if self.callingStack else 0
            if steps > limits.FONT_STEPS:
                past = f"this font's letters take more than {limits.FONT_STEPS:,} steps to draw"
                raise too_large(past, "Use its TTF file, or another font.")
            super().execute(code, **options)

    glyphs, names = font.getGlyphSet(), font.getGlyphOrder()[:_GLYPHS_TRIED]
    for name in names:
        if hasattr(glyphs, "charStrings"):
            glyphs.charStrings[name].outlineExtractor = Counting
    for name in names:
        glyphs[name].draw(NullPen())
