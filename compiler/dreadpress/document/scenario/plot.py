"""A scenario's entries by their anchors, and how they name one another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from dreadpress.document.nodes import Content, Nodes, field, joined, node, see
from dreadpress.labels import Labels
from dreadpress.views.shapes.common import Labelled
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView, ScenarioView

_E = TypeVar("_E", bound=EntryView)
# How our fields are read, where it is not as the names of parts.
_KINDS = {"roll": "text", "chance": "chance"}


class Plot:
    def __init__(self, scenario: ScenarioView, say: Labels) -> None:
        self.scenario, self._between = scenario, say("mark.semicolon")
        self.entries = {e.anchor: e for part in scenario.sections for e in part.entries}
        scenes = (e for part in scenario.sections if part.key == "scenes" for e in part.entries)
        self._numbers = {each.anchor: str(number) for number, each in enumerate(scenes, start=1)}
        self._naming: dict[tuple[str, str, str], list[EntryView]] = defaultdict(list)
        for part in (each for each in scenario.sections if each.source == "common"):
            for entry in part.entries:
                for detail in (each for each in fields_of(entry) if each.type == "part"):
                    for anchor in dict.fromkeys(detail.values):
                        self._naming[part.key, detail.key, str(anchor)].append(entry)

    def named(self, entry: EntryView, key: str) -> list[EntryView]:
        """The entries that one of its fields names."""
        found = (each for each in fields_of(entry) if (each.key, each.type) == (key, "part"))
        anchors = dict.fromkeys(str(anchor) for each in found for anchor in each.values)
        return [self.entries[each] for each in anchors if each in self.entries]

    def naming(self, entry: EntryView, part: str, key: str) -> list[EntryView]:
        """The entries of a common part whose field names it."""
        return self._naming.get((part, key, entry.anchor), [])

    def number(self, entry: EntryView) -> str:
        """A scene's number, or a place's key."""
        return self._numbers.get(entry.anchor, entry.key)

    def reference(self, entry: EntryView, role: str = "far") -> Content:
        """The number is derived, so that a new scene does not alter every mention after it."""
        number = node("strong", self.number(entry), role="key")
        lead = node("span", number, "\xa0", derived=True) if number else None
        return lead, see(entry.name, entry.anchor, role)

    def references(self, entries: Iterable[EntryView], role: str = "far") -> Nodes:
        return joined((self.reference(each, role) for each in entries), self._between)

    def numbered(self, entry: EntryView, key: str) -> Content:
        """A field that names scenes or places, with the number of each."""
        found = field_of(entry, key, "part")
        return field(found.label, self.references(self.named(entry, key))) if found else None


def fields_of(entry: EntryView) -> Iterator[Labelled]:
    yield from entry.details
    yield from entry.hidden_details if isinstance(entry, GmEntryView) else ()


def field_of(entry: EntryView, key: str, kind: str) -> Labelled | None:
    """A game may have a field of its own by the name of one of ours, which is of another kind."""
    return next((each for each in fields_of(entry) if (each.key, each.type) == (key, kind)), None)


def is_marked(entry: EntryView, flag: str) -> bool:
    found = field_of(entry, flag, "flag")
    return bool(found and found.values[0])


def without(entry: _E, *keys: str) -> _E:
    """The entry, less those of our fields that are set out in a way of their own."""

    def left(found: tuple[Labelled, ...]) -> tuple[Labelled, ...]:
        return tuple(
            e for e in found if not (e.key in keys and e.type == _KINDS.get(e.key, "part"))
        )

    if isinstance(entry, GmEntryView):
        entry = replace(entry, hidden_details=left(entry.hidden_details))
    return replace(entry, details=left(entry.details))
