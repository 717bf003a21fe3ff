"""What of a scenario may be shown to the table: its handouts, and players' maps and pictures."""

from dataclasses import dataclass, replace

from dreadpress.document.context import Context, picture
from dreadpress.document.nodes import Content, group
from dreadpress.document.scenario.handouts import handout, handout_title
from dreadpress.views.shapes.scenarios import EntryView, GmEntryView, ScenarioView


@dataclass(frozen=True)
class Copy:
    """`anchor` is that of the entry that it is a copy of. `shown` is the players' view of that."""

    anchor: str
    shown: EntryView
    is_only_a_picture: bool

    def name(self, c: Context) -> str:
        return handout_title(self.shown, c)

    def body(self, c: Context) -> Content:
        if self.is_only_a_picture:
            return group("bare", picture(self.shown.picture))
        return handout(replace(self.shown, anchor=""), c)


def players_copies(scenario: ScenarioView) -> list[Copy]:
    copies = [
        Copy(entry.anchor, shown, is_only_a_picture=bool(shown.picture and not shown.text))
        for entry in scenario.entries("handouts")
        if (shown := entry.hand_over if isinstance(entry, GmEntryView) else entry)
    ]
    return copies + [
        Copy(entry.anchor, entry, is_only_a_picture=True)
        for entry in (*scenario.entries("maps"), *scenario.entries("images"))
        if entry.picture and (not isinstance(entry, GmEntryView) or entry.for_players)
    ]
