"""The views of a pack and of a whole edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from dreadpress.views.rule_shapes import RulesView
from dreadpress.views.shapes import ItemView, Text

EditionName = Literal["gm", "player"]


@dataclass(frozen=True)
class SourceView:
    title: str
    by: str
    url: str
    note: str


@dataclass(frozen=True)
class ThemeView:
    colour: str
    display: str
    text: str
    ornament: str


DEFAULT_THEME = ThemeView("#7a1f1f", "fell", "alegreya", "ripples")


@dataclass(frozen=True)
class PackView:
    """An `excerpt` is a required pack, of which only what the workspace uses is here."""

    id: str
    title: str
    version: str
    authors: tuple[str, ...]
    license: str
    language: str
    description: Text
    based_on: tuple[SourceView, ...]
    requires: tuple[str, ...]
    excerpt: bool
    rules: RulesView | None
    items: tuple[ItemView, ...]
    # What its description and rules link to.
    uses: tuple[str, ...]

    def of_kind(self, *kinds: str) -> list[ItemView]:
        return [item for item in self.items if item.kind in kinds]


@dataclass(frozen=True)
class Edition:
    name: EditionName
    packs: Mapping[str, PackView]
    items: Mapping[str, ItemView]
    # By the id of each pack and item.
    themes: Mapping[str, ThemeView]
