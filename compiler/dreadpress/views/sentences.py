"""Effects as the sentences of a rulebook."""

from collections.abc import Mapping

from dreadpress.language.expressions import SEATS, Expression, Name, Number, Operation
from dreadpress.language.prose import Piece, Prose, SeeTag, Styled
from dreadpress.model.effects import Branch, Change, Choice, Draw, Effect, Effects, FollowUp
from dreadpress.model.items import label_of
from dreadpress.model.rules import Roll
from dreadpress.views.english import English, capital

_VERBS = {"+=": "rises by", "-=": "falls by", "=": "becomes"}


def effects_prose(effects: Effects, english: English) -> Prose:
    """Running sentences, with a list for each choice."""
    blocks: list[Piece] = []
    line: list[Piece] = []
    for piece in (piece for effect in effects for piece in (*_sentence(effect, english), " ")):
        if isinstance(piece, Styled) and piece.style == "bullets":
            blocks += [Styled("paragraph", tuple(line)), piece]
            line = []
        elif line or piece != " ":
            line.append(piece)
    return (*blocks, Styled("paragraph", tuple(line[:-1]))) if line else tuple(blocks)


def inline(prose: Prose) -> list[Piece]:
    """Prose with its paragraphs run together."""
    pieces: list[Piece] = []
    for block in prose:
        is_paragraph = isinstance(block, Styled) and block.style == "paragraph"
        pieces += [" "] * bool(pieces)
        pieces += block.children if isinstance(block, Styled) and is_paragraph else [block]
    return pieces


def _sentence(effect: Effect, english: English) -> list[Piece]:
    pieces = _clause(effect, english)
    if not pieces:
        return []
    first, last = pieces[0], pieces[-1]
    ended = (isinstance(last, str) and last.endswith((".", "!", "?", "”"))) or _is_list(last)
    return [capital(first) if isinstance(first, str) else first, *pieces[1:], *["."] * (not ended)]


def _is_list(piece: Piece) -> bool:
    return isinstance(piece, Styled) and piece.style == "bullets"


def _clause(effect: Effect, english: English) -> list[Piece]:
    items = english.library.items
    match effect:
        case Change():
            return _change(effect, english)
        case Draw():
            return ["roll on ", SeeTag(effect.table, items[effect.table].title, effect.span)]
        case FollowUp():
            roll = english.library.item(effect.roll, Roll)
            settings = settings_words(roll, effect.inputs, english)
            return [
                "go on to ",
                SeeTag(roll.id, roll.title, effect.span),
                f" ({settings})" * bool(settings),
            ]
        case Branch():
            pieces = [
                _if(effect.condition, english),
                *_joined(effect.then, english, bool(effect.otherwise)),
            ]
            if effect.otherwise:
                stop = " Otherwise, " if _is_list(pieces[-1]) else "; otherwise "
                pieces = [*_unstopped(pieces), stop, *_joined(effect.otherwise, english)]
            return pieces
        case Choice():
            options = (
                Styled(
                    "item",
                    (
                        Styled("strong", (option.name,)),
                        f" (only if {english.condition(option.offered_if)})"
                        if option.offered_if
                        else "",
                        ". ",
                        *inline(option.text + effects_prose(option.effects, english)),
                    ),
                )
                for option in effect.options
            )
            chooser = "the GM chooses" if effect.by == "gm" else "choose"
            return [f"{chooser} one:", Styled("bullets", tuple(options))]
    return inline(effect.text)


def _if(condition: Expression, english: English) -> str:
    if isinstance(condition, Operation) and condition.operator == "not":
        return f"unless {english.condition(condition.parts[0])}, "
    return f"if {english.condition(condition)}, "


def _joined(effects: Effects, english: English, more_follows: bool = False) -> list[Piece]:
    """Several effects under one condition, kept in one sentence so that its reach is plain."""
    pieces: list[Piece] = []
    for effect in effects:
        if clause := _clause(effect, english):
            first = clause[0]
            if (
                isinstance(first, str)
                and not isinstance(effect, Change)
                and not first[:2].isupper()
            ):
                clause[0] = first[:1].lower() + first[1:]
            if isinstance(effect, Branch) and (
                more_follows or effect.otherwise or effect is not effects[-1]
            ):
                clause = ["(", *_unstopped(clause), ")"]  # to show where its `if` stops
            joiner = " Then " if pieces and _is_list(pieces[-1]) else ", and " * bool(pieces)
            pieces = [*_unstopped(pieces), joiner, *clause]
    return pieces or ["nothing happens"]


def _unstopped(pieces: list[Piece]) -> list[Piece]:
    last = pieces[-1] if pieces else None
    return [*pieces[:-1], last.removesuffix(".")] if isinstance(last, str) else pieces


def _change(change: Change, english: English) -> list[Piece]:
    track, amount = english.library.tracks[change.track], change.amount
    if track.is_condition and isinstance(amount, Number):
        gained = bool(amount.value) and change.operator != "-="
        subject = f"the {SEATS[change.seat]} character is" if change.seat else "you are"
        lasts = [" for ", *inline(change.lasts)] if change.lasts else []
        name = SeeTag(track.id, track.name, change.span)
        return [f"{subject} {'' if gained else 'no longer '}", name, *lasts]
    changes = f"{english.track(change.track, change.seat)} {_VERBS[change.operator]}"
    if english.is_condition(amount) and change.operator != "=":
        return [f"{_if(amount, english)}{changes} 1"]
    return [f"{changes} {english.value(amount)}"]


def settings_words(roll: Roll, inputs: Mapping[str, Expression], english: English) -> str:
    """What a playstyle or another roll tells this roll."""
    said = []
    for name, value in inputs.items():
        asked, about = roll.inputs[name], english.about(roll)
        if (
            isinstance(value, Name)
            and value.name in english.inputs
            and english.inputs[value.name].name == asked.name
        ):
            continue  # passed straight on
        if asked.type == "flag" and isinstance(value, Number):
            said += [about.condition(Name(value.span, (), name))] * bool(value.value)
        elif asked.type == "flag":
            said.append(
                f"{about.condition(Name(value.span, (), name))} if {english.condition(value)}"
            )
        elif asked.type == "option" and isinstance(value, Number):
            said.append(f"{asked.name}: {label_of(asked.options[int(value.value)])}")
        else:
            said.append(f"{asked.name}: {english.value(value)}")
    return "; ".join(said)
