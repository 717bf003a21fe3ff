"""Formulas for Obsidian's Dice Roller, which lists a die's faces and so fails on a large one."""

import re

from dreadpress.outputs.exports.dice_notation import formula

# What the plugin is known to read: sums and products of dice, of which some may be kept.
_ROLLABLE = re.compile(r"(\d|d|k[hl]|[+*-])+")
_LARGEST_DIE = 100_000


def rollable(tree: object) -> str | None:
    dice = (formula(tree) or "").replace(" ", "")
    is_small = all(int(sides) <= _LARGEST_DIE for sides in re.findall(r"d(\d+)", dice))
    return dice if is_small and _ROLLABLE.fullmatch(dice) else None


def uniform(faces: int) -> tuple[str, int]:
    """Dice with so many results in a row, all as likely, and how far above 1 they start.

    A large die is rolled as the digits of a mixed-radix number, as a d66 is.
    """
    terms: list[str] = []
    place, offset = 1, -1
    while faces > 1 or not terms:
        sizes = range(min(faces, _LARGEST_DIE), 1, -1)
        sides = next((size for size in sizes if faces % size == 0), faces)
        terms.insert(0, f"1d{sides}*{place}" if terms else f"1d{sides}")
        offset += place
        faces, place = faces // sides, place * sides
    return "+".join(terms), offset
