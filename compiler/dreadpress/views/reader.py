"""The reader of one edition: what they may see, and prose as it is shown to them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from dreadpress.analysis.relevance import slots_touched
from dreadpress.diagnostics import Refusal
from dreadpress.engine.results import results_of
from dreadpress.engine.sheet import Sheet
from dreadpress.labels import Labels, labels_for
from dreadpress.language.expressions import Expression
from dreadpress.language.ids import owner_of
from dreadpress.language.prose import (
    DiceTag,
    DrawTag,
    Picture,
    Piece,
    Prose,
    SeeTag,
    Styled,
    Tag,
    flatten_all,
    is_reworded,
    tag_words,
    without_secrets,
)
from dreadpress.model.content_warnings import own_warnings, warnings_of
from dreadpress.model.items import Audience, Item
from dreadpress.model.library import Library
from dreadpress.model.links import links_of, reached_from
from dreadpress.model.rules import Roll
from dreadpress.model.tables import Table
from dreadpress.views.shapes.common import ItemView, PictureView, Text, TextNode
from dreadpress.views.table_tags import asked_by, label_for
from dreadpress.views.trees import expression_tree


@dataclass(frozen=True)
class Reader:
    library: Library
    audience: Audience
    # The anchor of each part of a scenario that this reader may see.
    anchors: dict[str, str] = field(default_factory=dict)
    # For the GM: the reader of what is handed over.
    players: "Reader | None" = None
    # The pictures that have been shown to this reader.
    shown: list[PictureView] = field(default_factory=list)
    # False for the preview's first pages, which do not wait for the games to be solved.
    with_odds: bool = True
    say: Labels = field(default_factory=labels_for)

    def reading(self, item_id: str) -> "Reader":
        """The same reader, in that item's language, and with no picture shown yet."""
        say = self.library.labels(item_id)
        players = self.players and replace(self.players, say=say)
        return replace(self, shown=[], say=say, players=players)

    @property
    def is_gm(self) -> bool:
        return self.audience == "gm"

    def may_see(self, audience: Audience) -> bool:
        return self.is_gm or audience == "players"

    def visible(self, ids: Iterable[str]) -> tuple[str, ...]:
        items = self.library.items
        return tuple(each for each in ids if each in items and self.may_see(items[each].audience))

    def common(self, item: Item, text: Prose) -> ItemView:
        """What the view of every kind of item has."""
        named = (owner_of(link.target) for link in links_of(item) if self.may_see(link.audience))
        return ItemView(
            mentions=self.visible(each for each in dict.fromkeys(named) if each != item.id),
            touches=slots_touched(self.library, item) if isinstance(item, Table | Roll) else (),
            span=item.span,
            home=item.home,
            id=item.id,
            kind=item.kind,
            title=item.title,
            text=self.text(text),
            aliases=item.aliases,
            for_players=item.audience == "players",
            warnings=warnings_of(self.library, item),
            own_warnings=len(own_warnings(self.library, item)),
            uses=self.visible(reached_from(self.library, [item.id], self.audience)[1:]),
            plays=self.visible(reached_from(self.library, [item.id], self.audience, True)[1:]),
        )

    def picture(self, picture: Picture | None) -> PictureView | None:
        if picture is None:
            return None
        self.shown.append(PictureView(**vars(picture)))
        return self.shown[-1]

    def text(self, prose: Prose) -> Text:
        if not self.is_gm:
            prose = self._blacked_out(without_secrets(prose))
        return Text(flatten_all(prose, self._words, self.say), tuple(map(self._node, prose)))

    def _words(self, tag: Tag) -> str:
        if isinstance(tag, DiceTag):
            return self.say.dice(tag.written)
        return tag_words(replace(tag, label=label_for(self.library, tag)), self.say)

    def _blacked_out(self, prose: Prose) -> Prose:
        """Nothing is left of redacted words, not even their length, nor of what is the GM's."""
        return tuple(map(self._for_players, prose))

    def _for_players(self, piece: Piece) -> Piece:
        if isinstance(piece, Styled):
            hidden = piece.style == "redacted"
            return replace(piece, children=() if hidden else self._blacked_out(piece.children))
        if isinstance(piece, SeeTag | DrawTag) and not self._may_follow(piece.target):
            return piece.label if is_reworded(piece) else Styled("redacted")
        return piece

    def _may_follow(self, target: str) -> bool:
        if "#" in target:
            return target in self.anchors
        return target not in self.library.items or bool(self.visible([target]))

    def _node(self, piece: Piece) -> TextNode:
        if isinstance(piece, str):
            return TextNode("text", piece)
        if isinstance(piece, Styled) and (picture := self.picture(piece.picture)):
            return TextNode(
                "picture", picture.alt, (), piece.detail, picture=picture, span=piece.span
            )
        if isinstance(piece, Styled):
            children = tuple(map(self._node, piece.children))
            return TextNode(piece.style, "", children, piece.detail, span=piece.span)
        if isinstance(piece, DiceTag):
            chances = partial(_chances, self.library, piece.dice)
            return TextNode(
                "dice",
                self.say.dice(piece.written),
                dice=expression_tree(piece.dice),
                chances=chances,
            )
        target = self.anchors[piece.target] if "#" in piece.target else piece.target
        kind = "draw" if isinstance(piece, DrawTag) else "see"
        label = label_for(self.library, piece)
        asks = asked_by(self.library, piece) or None
        counts = dict(piece.count.chances) if isinstance(piece, DrawTag) else {}
        return TextNode(kind, label, (), target, asks=asks, chances=counts.copy)


def _chances(library: Library, dice: Expression) -> dict[int, Fraction]:
    with suppress(Refusal):
        if dice.stands_alone:
            results = results_of(library, dice, Sheet(library.tracks, 1))
            return {} if results.endless or results.margin else results.chances
    return {}
