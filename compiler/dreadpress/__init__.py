"""Dreadpress: a content compiler for tabletop horror games."""

from importlib import import_module
from typing import TYPE_CHECKING

from dreadpress.diagnostics import ContentError, Diagnostic, Refusal

__all__ = [
    "ContentError",
    "Diagnostic",
    "PressOptions",
    "PrintOptions",
    "Refusal",
    "build",
    "check",
    "load",
    "odds",
    "roll",
]

if TYPE_CHECKING:
    from dreadpress.api import build, check, load, odds, roll
    from dreadpress.outputs import PrintOptions
    from dreadpress.outputs.press.options import PressOptions
else:

    def __getattr__(name: str) -> object:
        """The rest are imported when first used, so that a command imports only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = {"PrintOptions": "outputs", "PressOptions": "outputs.press.options"}
        return getattr(import_module(f"{__name__}.{homes.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__
