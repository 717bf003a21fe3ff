"""Effects put into words, as the sentences of a rulebook."""

from dreadpress.labels import Labels, capital
from dreadpress.language.expressions import Dice, Expression, Name, Number
from dreadpress.language.prose import Piece, Prose, SeeTag, Styled
from dreadpress.model.effects import (
    Branch,
    Change,
    Choice,
    Draw,
    Effect,
    Effects,
    FollowUp,
    Note,
    Option,
)
from dreadpress.model.items import label_of
from dreadpress.model.rules import Roll
from dreadpress.views.phrasing import Phrasing, is_negation


def effects_prose(effects: Effects, phrasing: Phrasing) -> Prose:
    """Running sentences, with a list for each choice."""
    blocks: list[Piece] = []
    line: list[Piece] = []
    for piece in (piece for effect in effects for piece in (*_sentence(effect, phrasing), " ")):
        if _is_list(piece):
            blocks += [Styled("paragraph", tuple(line)), piece]
            line = []
        elif line or piece != " ":
            line.append(piece)
    return (*blocks, Styled("paragraph", tuple(line[:-1]))) if line else tuple(blocks)


def inline(prose: Prose) -> list[Piece]:
    """Prose with its paragraphs run together."""
    pieces: list[Piece] = []
    for block in prose:
        if pieces:
            pieces.append(" ")
        if isinstance(block, Styled) and block.style == "paragraph":
            pieces += block.children
        else:
            pieces.append(block)
    return pieces


def _sentence(effect: Effect, phrasing: Phrasing) -> list[Piece]:
    pieces = _clause(effect, phrasing)
    if not pieces:
        return []
    first, last = pieces[0], pieces[-1]
    ended = (isinstance(last, str) and last.endswith(tuple(".!?”»“"))) or _is_list(last)
    pieces[0] = capital(first) if isinstance(first, str) else first
    return pieces if ended else [*pieces, "."]


def _is_list(piece: Piece) -> bool:
    return isinstance(piece, Styled) and piece.style == "bullets"


def _clause(effect: Effect, phrasing: Phrasing) -> list[Piece]:
    say = phrasing.say
    match effect:
        case Change():
            return _change(effect, phrasing)
        case Draw():
            title = phrasing.library.items[effect.table].title
            table: list[Piece] = [SeeTag(effect.table, title, effect.span)]
            if effect.at:
                return say.pieces("rules.draw_at", table=table, value=phrasing.value(effect.at))
            return say.pieces("rules.draw", table=table)
        case FollowUp():
            return say.pieces("rules.follow_up", roll=roll_words(effect, phrasing))
        case Branch():
            then = _joined(effect.then, phrasing, bool(effect.otherwise))
            pieces = _if(effect.condition, then, phrasing)
            if effect.otherwise:
                return _followed(
                    "rules.otherwise", pieces, _joined(effect.otherwise, phrasing), say
                )
            return pieces
        case Choice():
            options = tuple(_option(option, phrasing) for option in effect.options)
            return [say(f"rules.choose.{effect.by}"), Styled("bullets", options)]
    return inline(effect.text)


def _option(option: Option, phrasing: Phrasing) -> Styled:
    proviso = ""
    if option.offered_if:
        only_if = phrasing.say("rules.only_if", condition=phrasing.condition(option.offered_if))
        proviso = f" ({only_if})"
    text = inline(option.text + effects_prose(option.effects, phrasing))
    return Styled("item", (Styled("strong", (option.name,)), proviso, ". ", *text))


def _if(condition: Expression, then: list[Piece], phrasing: Phrasing) -> list[Piece]:
    key = "rules.branch.if"
    if is_negation(condition):
        key, condition = "rules.branch.unless", condition.parts[0]
    return phrasing.say.pieces(key, condition=phrasing.condition(condition), then=then)


def _joined(effects: Effects, phrasing: Phrasing, more_follows: bool = False) -> list[Piece]:
    """Several effects under one condition, kept in one sentence so that its reach is plain."""
    pieces: list[Piece] = []
    for effect in effects:
        if clause := _clause(effect, phrasing):
            first = clause[0]
            if isinstance(effect, Note) and isinstance(first, str) and not first[:2].isupper():
                clause[0] = phrasing.say.in_mid_sentence(first)
            if isinstance(effect, Branch) and (
                more_follows or effect.otherwise or effect is not effects[-1]
            ):
                clause = ["(", *_unstopped(clause), ")"]  # to show where its `if` stops
            pieces = _followed("rules.then", pieces, clause, phrasing.say) if pieces else clause
    return pieces or [phrasing.say("rules.nothing_happens")]


def _followed(key: str, first: list[Piece], second: list[Piece], say: Labels) -> list[Piece]:
    after = "list" if _is_list(first[-1]) else "clause"
    return say.pieces(f"{key}.{after}", first=_unstopped(first), second=second)


def _unstopped(pieces: list[Piece]) -> list[Piece]:
    """Without the full stop that a writer's own words end in. A generated clause has none."""
    last = pieces[-1]
    return [*pieces[:-1], last.removesuffix(".")] if isinstance(last, str) else pieces


def _change(change: Change, phrasing: Phrasing) -> list[Piece]:
    track, amount, say = phrasing.library.tracks[change.track], change.amount, phrasing.say
    if track.is_condition and isinstance(amount, Number):
        key = "rules.becomes" if amount.value and change.operator != "-=" else "rules.is_no_longer"
        state: list[Piece] = [SeeTag(track.id, track.name, change.span)]
        if change.seat:
            state = say.pieces(f"{key}.they", who=say(f"rules.who.{change.seat}"), state=state)
        else:
            state = say.pieces(f"{key}.you", state=state)
        time = inline(change.lasts)
        return say.pieces("rules.lasting", change=state, time=time) if time else state
    name, operator = phrasing.track(change.track, change.seat), change.operator
    if operator != "=" and phrasing.is_condition(amount):
        return _if(amount, [say(f"rules.short_change.{operator}", track=name, amount=1)], phrasing)
    words = phrasing.value(amount)
    is_short = operator != "=" and isinstance(amount, Number | Dice) and words.isalnum()
    key = "rules.short_change" if is_short else "rules.change"
    return [say(f"{key}.{operator}", track=name, amount=words)]


def roll_words(call: FollowUp, phrasing: Phrasing) -> list[Piece]:
    """A link to a roll, with what a playstyle or another roll tells it."""
    roll = phrasing.library.item(call.roll, Roll)
    said, about = [], phrasing.about(roll)
    for name, value in call.inputs.items():
        asked = roll.inputs[name]
        passed = phrasing.inputs.get(value.name) if isinstance(value, Name) else None
        if passed and passed.name == asked.name:
            continue
        if asked.type == "flag":
            flag = about.condition(Name(value.span, (), name))
            if not isinstance(value, Number):
                said.append(phrasing.provided(flag, value))
            elif value.value:
                said.append(flag)
        elif asked.type == "option" and isinstance(value, Number):
            option = label_of(asked.options[int(value.value)])
            said.append(phrasing.say("rules.named", name=asked.name, value=option))
        else:
            said.append(phrasing.say("rules.named", name=asked.name, value=phrasing.value(value)))
    link = SeeTag(roll.id, roll.title, call.span)
    return [link, f" ({phrasing.say.series(said)})"] if said else [link]
