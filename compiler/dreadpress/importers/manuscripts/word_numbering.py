"""Works out the numbers that Word shows before paragraphs, which its files do not hold."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from dreadpress.importers.office_package import W, value_of

_ROMAN = (
    ("c", 100),
    ("xc", 90),
    ("l", 50),
    ("xl", 40),
    ("x", 10),
    ("ix", 9),
    ("v", 5),
    ("iv", 4),
    ("i", 1),
)
BULLET = "•"


@dataclass(frozen=True)
class _Level:
    start: int = 1
    form: str = "bullet"
    pattern: str = ""  # such as `%1.%2`


@dataclass
class _List:
    """Lists that have one `abstract` count on from one another."""

    abstract: str | None
    levels: dict[int, _Level]
    restarts: dict[int, int]  # by level, until each is used


class Numbering:
    def __init__(self, root: Element) -> None:
        abstracts = _abstract_lists(root)
        self._lists = {e.get(f"{W}numId"): _list(e, abstracts) for e in root.iter(f"{W}num")}
        self._counts: dict[str | None, dict[int, int]] = {}  # by abstract list, then by level

    def next_label(self, list_id: str, level: int) -> str:
        """Such as `3.`, `A2` or a bullet. It is empty if the paragraph shows none."""
        if not (found := self._lists.get(list_id)):
            return ""
        counts, own = self._counts.setdefault(found.abstract, {}), found.levels.get(level, _Level())
        counts[level] = found.restarts.pop(level, counts.get(level, own.start - 1) + 1)
        for deeper in [each for each in counts if each > level]:
            del counts[deeper]
        if own.form == "bullet":
            return "" if own.pattern.isspace() else BULLET

        def shown(slot: re.Match[str]) -> str:
            other = found.levels.get(place := int(slot[1]) - 1, _Level())
            return _formatted(counts.get(place, other.start), other.form)

        return re.sub("%([1-9])", shown, own.pattern).strip()


def _abstract_lists(root: Element) -> dict[str | None, dict[int, _Level]]:
    """The levels of each. One may take them from another, through a style."""
    own = {each: _levels(each) for each in root.iter(f"{W}abstractNum")}
    by_style = {value_of(each, "styleLink"): own[each] for each in reversed(own)}
    return {
        each.get(f"{W}abstractNumId"): by_style.get(style, {})
        if (style := value_of(each, "numStyleLink"))
        else levels
        for each, levels in own.items()
    }


def _list(element: Element, abstracts: dict[str | None, dict[int, _Level]]) -> _List:
    abstract = value_of(element, "abstractNumId")
    found = _List(abstract, dict(abstracts.get(abstract, {})), {})
    for level, override in _by_level(element, "lvlOverride").items():
        found.levels |= _levels(override)
        if restart := value_of(override, "startOverride"):
            found.restarts[level] = _whole(restart)
    return found


def _levels(parent: Element) -> dict[int, _Level]:
    return {
        level: _Level(
            _whole(value_of(each, "start") or "1"),
            value_of(each, "numFmt") or "",
            (value_of(each, "lvlText") or "")[:100],
        )
        for level, each in _by_level(parent, "lvl").items()
    }


def _by_level(parent: Element, tag: str) -> dict[int, Element]:
    named = {each.get(f"{W}ilvl"): each for each in reversed(parent.findall(W + tag))}
    return {level: named[str(level)] for level in range(9) if str(level) in named}


def _whole(typed: str) -> int:
    return int(typed) if re.fullmatch("[0-9]{1,6}", typed) else 1


def _formatted(number: int, form: str) -> str:
    if form.endswith("Letter") and 0 < number <= 26:
        shown = chr(ord("a") + number - 1)
    elif form.endswith("Roman") and 0 < number < 400:
        shown = ""
        for letters, worth in _ROMAN:
            times, number = divmod(number, worth)
            shown += letters * times
    else:
        return {"none": "", "decimalZero": f"{number:02}"}.get(form, str(number))
    return shown.upper() if form.startswith("upper") else shown
