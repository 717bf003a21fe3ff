"""Memoises the answers to slow questions about a game's rules, on disk, while the rules stand."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from dreadpress import cache
from dreadpress.diagnostics import Span
from dreadpress.immutable import immutable
from dreadpress.model.items import Item
from dreadpress.model.library import Library, in_pack
from dreadpress.model.links import reached_from
from dreadpress.workers import ahead

_T = TypeVar("_T")
_digests: WeakKeyDictionary[object, str] = WeakKeyDictionary()
_COLLECTIONS: dict[str, Callable[[list[Any]], Any]] = {
    each.__name__: each for each in (list, tuple, set, dict)
}
_PLAIN = {str, int, bool, type(None)}
# Fewer questions than this are answered sooner than other processes can start.
_WORTH_SHARING = 30
# By its key, what waits for each answer that another process is working out.
_awaited: dict[str, Callable[[], bytes]] = {}


@immutable(eq=False)
class Question(Generic[_T]):
    """The answer may hold numbers, collections, these `shapes`, and these `parts` of the model."""

    library: Library
    subjects: Sequence[Item]
    wording: str
    work: Callable[[], _T]
    shapes: Sequence[type] = ()
    parts: Sequence[object] = ()

    @cached_property
    def key(self) -> str:
        library, subjects = self.library, self.subjects
        used = map(library.items.get, reached_from(library, [each.id for each in subjects]))
        digests = map(_digest, (*subjects, *filter(None, used)))
        return cache.key_for(self.wording, _digest_of_rules(library, subjects[0].pack), *digests)

    def answer(self) -> _T:
        if self.key in _awaited:
            stored = _awaited[self.key]()
        else:
            stored = cache.recall(self.key) or self.work_out()
        makers = {shape.__name__: shape for shape in self.shapes}
        answer: _T = _unpacked(json.loads(stored), makers, self.parts)
        return answer

    def work_out(self) -> bytes:
        places = {id(part): place for place, part in enumerate(self.parts)}
        cache.keep(self.key, stored := json.dumps(_packed(self.work(), places)).encode())
        return stored


@contextmanager
def answering_ahead(questions: Sequence[Question[Any]], workers: int) -> Iterator[None]:
    """Within this, other processes work on these. Each still gives its answer only when asked."""
    unknown = {each.key: each for each in questions if not cache.recall(each.key)}
    jobs = [each.work_out for each in unknown.values()] if len(unknown) >= _WORTH_SHARING else []
    with ahead(jobs, workers) as results:
        _awaited.update(zip(unknown, results, strict=False))
        try:
            yield
        finally:
            for key in unknown:
                _awaited.pop(key, None)


@lru_cache(maxsize=64)
def _digest_of_rules(library: Library, pack: str) -> str:
    """All but the items that a pack's sums can read."""
    reach, groups = library.reach(pack), (library.tracks, library.charts, library.formulas)
    rules = [rule for group in groups for each in reach for rule in in_pack(group, each)]
    return cache.key_for(*reach, *map(_digest, (*library.games_for(pack), *rules)))


def _digest(thing: object) -> str:
    if thing not in _digests:
        _digests[thing] = sha256(repr(_meaning(thing)).encode()).hexdigest()
    return _digests[thing]


def _meaning(value: object) -> object:
    """All of a value but where it stands in its file, and how a picture is read."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, (tuple, list)):
        return [*map(_meaning, value)]
    if isinstance(value, Span) or callable(value):
        return None
    if is_dataclass(value):
        held = [getattr(value, name) for name in value.__dataclass_fields__]
        return type(value).__name__, [*map(_meaning, held)]
    if isinstance(value, Mapping):
        return [(key, _meaning(each)) for key, each in value.items()]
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
