"""Reads the code of Obsidian's Dice Roller plugin: dice, and draws on the blocks of notes."""

import re

from dreadpress.importers import keys
from dreadpress.importers.found import Fragment, Markup, TableLink
from dreadpress.model.items import slug

ROLLER = re.compile(r"`dice(?:-mod|[-+])?: *([^`\n]{1,300})`")
_FLAG = re.compile(
    r"\\?\|(?:nodice|(?:no)?(?:form|render|paren)|avg|none|noround|text\([^()]*\))(?!\w)"
)
_DRAW = re.compile(r"(\d*d\d+|\d+)?d? *\[\[([^\[\]^#|]*)#?\^([\w-]+)\]\](?:\\?\|(.+))?")


def block_address(note: str, block: str) -> str:
    return f"{slug(note.rpartition('/')[2].removesuffix('.md'))}#^{block.lower()}"


def read_roller(code: str, page: str) -> Fragment:
    """Code that cannot be read is a link that leads nowhere, so it is kept and reported."""
    code = _FLAG.sub("", code).strip()
    if found := _DRAW.fullmatch(code):
        times = "" if found[1] in (None, "1") else keys.from_formula(found[1])
        address = block_address(found[2] or page, found[3])
        label = " ".join(filter(None, [times, found[2] if found[3] == "rows" else found[3]]))
        return TableLink(
            (address,), label, draws=True, times=times, column=(found[4] or "").strip()
        )
    dice = keys.from_formula(code)
    if (
        re.fullmatch(r"[\dd(][\ddfFklh!+*/()-]*", dice)
        and "d" in dice
        and "[" not in code
        and not keys.dice_fault(dice)
    ):
        return Markup(f"<{dice}>", dice)
    return TableLink(("",), f"dice: {code}")
