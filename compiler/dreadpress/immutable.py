"""Dataclasses whose fields are never assigned to, which mypy holds.

Python's own frozen ones take twice as long to define and four times as long to make, and every
command defines hundreds of them and makes hundreds of thousands.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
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
    return dataclass(cls, repr=False, unsafe_hash=options.get("eq", True), **options)


def _shown(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
