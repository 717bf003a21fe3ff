"""Dice as virtual tabletops write them."""

from collections.abc import Mapping
from typing import Any

from dreadpress.views.shapes.packs import Edition


def formula(tree: Any, edition: Edition | None = None) -> str | None:
    """Dice as virtual tabletops write them, if they can. With `edition`, a track is its start."""
    match tree:
        case {"type": "number", "value": int(value)}:
            return str(int(value))
        case {"type": "track", "track": str(track)} if edition:
            found = edition.tracks.get(track)
            return str(found.start) if found and found.start >= 0 else None
        case {"type": "dice", "count": {"type": "number", "value": int(count)}}:
            return _dice(count, tree)
        case {"type": "operation", "operator": "+" | "-" | "*" as sign, "of": [left, right]}:
            first, second = formula(left, edition), formula(right, edition)
            if first and second:
                first = _bracketed(first) if sign == "*" else first
                return f"{first} {sign} {second if sign == '+' else _bracketed(second)}"
    return None


def _bracketed(dice: str) -> str:
    return f"({dice})" if " " in dice else dice


def _dice(count: int, tree: Mapping[str, Any]) -> str | None:
    sides, keep, explodes = tree["sides"], tree["keep"], tree["explodes_on"]
    if not isinstance(sides, int):
        return None
    if tree.get("fate"):
        return None if keep else f"{count}dF"
    if tree["digits"] > 1:
        digits = [f"1d{sides} * {10**place}" for place in range(tree["digits"] - 1, 0, -1)]
        return " + ".join([*digits, f"1d{sides}"]) if count == 1 and not keep else None
    if explodes:  # a tabletop keeps or drops each extra die by itself, and we do not
        return f"{count}d{sides}x" if explodes == [sides] and not keep else None
    if keep:
        kept = count - keep["count"] if keep["dropping"] else keep["count"]
        return f"{count}d{sides}k{keep['end'][0]}{kept}"
    return f"{count}d{sides}"
