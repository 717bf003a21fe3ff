"""Dreadpress: a content compiler for tabletop horror games."""

from dreadpress.api import build, check, load, odds, roll
from dreadpress.diagnostics import Diagnostic, Refusal
from dreadpress.emit import PrintOptions
from dreadpress.pipeline.compile import ContentError

__all__ = [
    "ContentError",
    "Diagnostic",
    "PrintOptions",
    "Refusal",
    "build",
    "check",
    "load",
    "odds",
    "roll",
]
