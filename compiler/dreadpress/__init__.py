"""Dreadpress: a content compiler for tabletop horror games."""

from dreadpress.api import build, check, load, odds, roll
from dreadpress.compilation.compile import ContentError
from dreadpress.diagnostics import Diagnostic, Refusal
from dreadpress.outputs import PrintOptions
from dreadpress.outputs.press.options import PressOptions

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
