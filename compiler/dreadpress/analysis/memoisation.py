"""Memoises the answers to slow questions about a game's rules, on disk, while the rules stand."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from hashlib import sha256
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from dreadpress import cache
from dreadpress.diagnostics import Span
from dreadpress.model.items import Item, pack_of
from dreadpress.model.library import Library
from dreadpress.model.links import reached_from

_T = TypeVar("_T")
_digests: WeakKeyDictionary[object, str] = WeakKeyDictionary()
_COLLECTIONS: dict[str, Callable[[list[Any]], Any]] = {
    each.__name__: each for each in (list, tuple, set, dict)
}


def memoised(
    library: Library,
    subjects: Sequence[Item],
    question: str,
    work: Callable[[], _T],
    shapes: Sequence[type] = (),
    parts: Sequence[object] = (),
) -> _T:
    """The answer may hold numbers, collections, these `shapes`, and these `parts` of the model."""
    reach = library.reach(subjects[0].pack)
    used = map(library.items.get, reached_from(library, [each.id for each in subjects]))
    groups = (library.games, library.tracks, library.charts, library.formulas)
    rules = (each for group in groups for name, each in group.items() if pack_of(name) in reach)
    digests = (_digest(each) for each in (*subjects, *filter(None, used), *rules))
    key = cache.key_for(question, *reach, *digests)
    if stored := cache.recall(key):
        makers = {shape.__name__: shape for shape in shapes}
        answer: _T = _unpacked(json.loads(stored), makers, parts)
        return answer
    answer = work()
    places = {id(part): place for place, part in enumerate(parts)}
    cache.keep(key, json.dumps(_packed(answer, places)).encode())
    return answer


def _digest(thing: object) -> str:
    if thing not in _digests:
        _digests[thing] = sha256(repr(_meaning(thing)).encode()).hexdigest()
    return _digests[thing]


def _meaning(value: object) -> object:
    """All of a value but where it stands in its file, and how a picture is read."""
    if isinstance(value, Span) or callable(value):
        return None
    if isinstance(value, tuple | list):
        return [_meaning(each) for each in value]
    if isinstance(value, Mapping):
        return [(key, _meaning(each)) for key, each in value.items()]
    if is_dataclass(value):
        return type(value).__name__, [_meaning(getattr(value, f.name)) for f in fields(value)]
    return value


def _packed(value: object, places: Mapping[int, int]) -> object:
    """A list that begins with what kind of thing it is, unless JSON can hold it as it is."""
    if id(value) in places:
        return ["part", places[id(value)]]
    if isinstance(value, Fraction):  # in hex, since Python will not print a long number in decimal
        return ["fraction", hex(value.numerator), hex(value.denominator)]
    if isinstance(value, dict):
        return ["dict", *(_packed(pair, places) for pair in value.items())]
    if isinstance(value, list | tuple | set):
        return [type(value).__name__, *(_packed(each, places) for each in value)]
    if is_dataclass(value):
        held = (getattr(value, each.name) for each in fields(value))
        return [type(value).__name__, *(_packed(each, places) for each in held)]
    return value


def _unpacked(stored: Any, shapes: Mapping[str, type], parts: Sequence[object]) -> Any:
    if not isinstance(stored, list):
        return stored
    kind, *held = stored
    if kind == "part":
        return parts[held[0]]
    if kind == "fraction":
        return Fraction(int(held[0], 16), int(held[1], 16))
    held = [_unpacked(each, shapes, parts) for each in held]
    return _COLLECTIONS[kind](held) if kind in _COLLECTIONS else shapes[kind](*held)
