"""Tables that are hard to export, and the real clients that exports are held to."""

import html
import json
import os
import re
import shutil
import subprocess
from fractions import Fraction

from markdown_it import MarkdownIt

from helpers.programs import node_package

AWKWARD = [
    "<script>x</script>", "{{ 7*7 }}", "{{table:x}}", "fight | flee", "#x#", "=SUM(1)", "[b] a:b",
    "[[1d6]] @UUID[x]", "a --b", "@{me|hp} ?{why}", "+ 1", "1984. A year", "Příšera, Жах",
]  # fmt: skip

# Dice, rows, and the chance of each row, worked out by hand.
ODDS = {
    "plain": ("d6", {"1-5": "a", "6": "b"}, {"a": "5/6", "b": "1/6"}),
    "bell": ("2d6", {"2-6": "a", "7": "b", "8+": "c"}, {"a": "5/12", "b": "1/6", "c": "5/12"}),
    "digits": ("d66", {"11-26": "a", "31-66": "b"}, {"a": "1/3", "b": "2/3"}),
    "kept": ("2d6 keep highest 1", {"1-5": "a", "6": "b"}, {"a": "25/36", "b": "11/36"}),
    "below": ("d4 - 3", {"-2 to 0": "a", "1": "b"}, {"a": "3/4", "b": "1/4"}),
    "halved": ("d6 / 2", {"0": "a", "1-3": "b"}, {"a": "1/6", "b": "5/6"}),
    "open": ("d4!", {"1-3": "a", "5-7": "b", "9+": "c"}, {"a": "3/4", "b": "3/16", "c": "1/16"}),
    "many": ("6d6", {"6": "a", "7+": "b"}, {"a": "1/46656", "b": "46655/46656"}),
    "both": ("d4\noverlap: true", {"1-3": "a", "3-4": "b"}, {"a": "1/2", "a b": "1/4", "b": "1/4"}),
}


def write_odds(workspace):
    """Write each of those tables, and give the odds that every export must keep."""
    for name, (dice, rows, _) in ODDS.items():
        lines = "".join(f"  {band}: {text}\n" for band, text in rows.items())
        workspace.table(f"dice: {dice}\nrows:\n{lines}", name=name, title=name)
    return {name: {k: Fraction(v) for k, v in odds.items()} for name, (*_, odds) in ODDS.items()}


def write_awkward(workspace):
    workspace.table("rows:\n" + "".join(f"  - {json.dumps(text)}\n" for text in AWKWARD))


def write_nested(workspace):
    workspace.table("rows: [<d4> rats and <draw u>, {again: {times: 2, ignoring: 2}}]")
    workspace.table("rows: [x, y]", name="u", title="Other")


def write_secrets(workspace):
    rows = "[{text: A door, secret: Zebra <draw v>}, {text: A pit, secret: Gnu}, A well]"
    workspace.table(f"audience: players\nrows: {rows}", name="s", title="Doors")
    workspace.table("rows: [Yak]", name="v", title="Behind")


def exported(workspace, name, path):
    workspace.build(name)
    return (workspace.root / "build/gm" / name / path).read_text(encoding="utf-8-sig")


def rendered(markdown):
    return html.unescape(re.sub("<[^>]*>", "", MarkdownIt().render(markdown))).strip()


def chances_of(formula):
    """The odds of a tabletop's formula, by a dice library that knows nothing of the compiler."""
    import icepool

    def die(found):
        count, sides, keep, kept, explodes = found.groups()
        one = f"d({sides})" + ".explode()" * bool(explodes)
        return (
            f"{one}.{'highest' if keep == 'h' else 'lowest'}({count}, {kept})"
            if keep
            else f"({count} @ {one})"
        )

    rolled = eval(re.sub(r"(\d+)d(\d+)(?:k([hl])(\d+))?(x)?", die, formula), {"d": icepool.d})
    return {value: Fraction(ways, rolled.denominator()) for value, ways in rolled.items()}


def odds_of(formula, rows):
    """The chance of each text, where `rows` are (low, high, text) and every match comes up."""
    odds = {}
    for value, chance in chances_of(formula).items():
        text = " ".join(text for low, high, text in rows if low <= value <= high)
        odds[text] = odds.get(text, 0) + chance
    return odds


def unpack(module, name, scratch):
    """A compendium's documents, as Foundry's own tool reads them from a copy."""
    tool = node_package("@foundryvtt/foundryvtt-cli") / "fvtt.mjs"
    shutil.copytree(module / "packs" / name, scratch / "packs" / name)
    command = [
        "node",
        tool,
        "package",
        "unpack",
        "-n",
        name,
        "--in",
        scratch / "packs",
        "--out",
        scratch / name,
    ]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"XDG_DATA_HOME": str(scratch)}
    )
    return sorted((scratch / name).glob("*.json"))
