"""How light a colour is in a greyscale print, from 0 for black to 1 for white."""

from collections.abc import Iterable
from typing import Any

# The proof fails words that differ from what is behind them by less than this.
FAINTEST = 0.1
# A paler ink would come too near that, on its own wash.
_PALEST_INK = 0.8


def grey_of(colour: Any) -> float:
    """Of a colour as tinycss2 has it."""
    if colour.space in ("hsl", "hwb"):
        colour = colour.to("srgb")
    parts = [float(each or 0) for each in colour.coordinates]
    match colour.space:
        case "lab" | "lch":
            return parts[0] / 100
        case "oklab" | "oklch":
            return parts[0]
        case "xyz" | "xyz-d50" | "xyz-d65":
            return float(max(parts[1], 0) ** 0.45)
        case "device-cmyk":
            return (1 - parts[3]) * _luma(1 - each for each in parts[:3])
    return _luma(parts)


def printable_ink(colour: str) -> str:
    """A theme's colour, made darker if it is all but white."""
    parts = bytes.fromhex(colour[1:])
    grey = _luma(each / 255 for each in parts)
    if grey <= _PALEST_INK:
        return colour
    return "#" + bytes(int(each * _PALEST_INK / grey) for each in parts).hex()


def _luma(rgb: Iterable[float]) -> float:
    return sum(share * each for share, each in zip((0.299, 0.587, 0.114), rgb, strict=False))
