"""Dataclasses whose fields are never assigned to, which mypy holds.

Python's own frozen ones take twice as long to define and four times as long to make, and every
command defines hundreds of them and makes hundreds of thousands.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

_T = TypeVar("_T")


@overload
def immutable(cls: type[_T], /) -> type[_T]: ...
@overload
def immutable(**options: bool) -> Callable[[type[_T]], type[_T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: Any = None, /, **options: bool) -> Any:
    """In place of `@dataclass(frozen=True)`, and with the same other options."""
    if cls is None:
        return partial(immutable, **options)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from its signature
    cls.__repr__ = _shown
    if not options.get("eq", True) or options.get("order"):
        return dataclass(cls, repr=False, unsafe_hash=options.get("eq", True), **options)
    made = dataclass(cls, repr=False, eq=False, **options)
    _compare_by_fields(made)
    return made


def _compare_by_fields(cls: Any) -> None:
    """As `dataclass` would, but with no source to compile for each class."""
    compared = attrgetter(*(each.name for each in fields(cls) if each.compare))

    def equals(self: object, other: object) -> bool:
        return compared(self) == compared(other) if type(self) is type(other) else NotImplemented

    cls.__eq__, cls.__hash__ = equals, lambda self: hash(compared(self))


def _shown(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
