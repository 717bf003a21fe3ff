"""Keeps CommonMark from taking a writer's own signs and line breaks for markup, or for nothing."""

import re
from functools import lru_cache
from itertools import groupby, pairwise

from markdown_it.rules_inline import StateInline, emphasis

_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")
_BULLET = re.compile(r"( *)([-+*]) +(\S)")
# `> 5 damage` and `# 13 is locked`, which are no quotation and no heading.
_SIGN_OF_A_NUMBER = re.compile(r" *(?=>=|(?:> ?|# )\d+\b(?![.)] [A-Z]))")
# What follows the stars or underscores that open emphasis, and not a blank such as `__/__/19__`.
_EMPHASISED = re.compile(r"(?![)\]}/,;:])(?:\S*?[^\W_]|[^\s\"'”’.!?*_])")
_ENDS_EMPHASIS = re.compile(r"[^*]*[^\s*]\*+(?![^\W_]|\*)")
_APOSTROPHE = re.compile(r"(?<=\w)`\w|`\w[^`]*\s`\w")
_TIMES = re.compile(r"(?<=[\w)])\*[\d(]|(?<=[\d)])\*[\w<]|(?<=\d>)\*[\w(<]|(?<=\w)\*<\d*d\d")
_IN_WORD = re.compile(r"(?<=[^\W_])[*_]+[^\W_]")
# Thai and its neighbours, Chinese, Japanese and Korean, which put no space around a stressed word.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]"
)
_has_lone_backslash = lru_cache(maxsize=1)(re.compile(r"(?<!\\)\\[^\W_]").search)

# A speaker, a heading's field or a time, which opens a line of a transcript, a letter or a log.
_LABEL = re.compile(
    r"[*_]*(?:[^\W\d_a-z][\w.'’-]*(?: [\w.'’()-]+){0,2}[*_]*:|\d+[:.]\d\d\b|[QA]\. )"
)
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’)*_>]*$")
# Only verse gives these a capital in the middle of a sentence.
_OPENS_VERSE = re.compile(r"(?:And|But|Or|For|Of|In|To|With|While|When|That|Over|As|Till|Nor|So)\b")
# A table's row, a picture or a footnote.
_NEVER_WRAPPED = re.compile(r"[ >]*(?:\||!\[|\[\^)")
_FIRST_WORD = re.compile(r"(?:<[^<>]*>|\S)+")
# In characters: the margins that editors wrap at, and how far short of one a line may stop.
_NARROW, _USUAL, _WIDEST, _SLACK = 30, 50, 130, 10


def escape_line_starts(text: str) -> str:
    """The text, with a backslash before each sign that opens a line and opens no block."""
    lines, margin = text.split("\n"), margin_of(text)
    fence = ""
    bullets = []
    for number, line in enumerate(lines):
        if fence:
            fence = "" if line.strip().startswith(fence) else fence
        elif found := _FENCE.match(line):
            if any(each.strip().startswith(found[1]) for each in lines[number + 1 :]):
                fence = found[1]
            else:
                lines[number] = _escaped(line)
        elif _SIGN_OF_A_NUMBER.match(line) and not (
            number and lines[number - 1].lstrip()[:1] == ">"
        ):
            lines[number] = _escaped(line)
        elif _BULLET.match(line) and not re.fullmatch(r"[-* ]+", line):
            bullets.append(number)
    for _, run in groupby(enumerate(bullets), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        if _are_signs(lines, numbers, margin, only_list=numbers == bullets):
            for number in numbers:
                lines[number] = _escaped(lines[number])
    return "\n".join(lines)


def _escaped(line: str) -> str:
    return re.sub(r"^ *", r"\g<0>\\", line)


def _are_signs(lines: list[str], numbers: list[int], margin: int, only_list: bool) -> bool:
    """Whether these neighbouring lines open with a plus, a minus or a dash, and are no list."""
    found = [each for number in numbers if (each := _BULLET.match(lines[number]))]
    outer = [each for each in found if each[1] == found[0][1]]
    marks = {each[2] for each in outer}
    if len(marks) > 1 or (marks == {"+"} and any(each[3].isdigit() for each in outer)):
        return True
    if len(found) > 1 or not only_list:
        return False
    above = lines[numbers[0] - 1] if numbers[0] else ""
    wrapped = len(above) >= max(_USUAL, margin - _SLACK) and not _SENTENCE_END.search(above)
    return wrapped or found[0][3].isdigit()


def margin_of(text: str) -> int:
    """Where the text was wrapped, if it was. A very long line is one that was never wrapped."""
    lines = (line for line in text.split("\n") if not _NEVER_WRAPPED.match(line))
    lengths = (len(line) for line in lines if " " in line.strip())
    return max((each for each in lengths if each <= _WIDEST), default=0)


def line_break(state: StateInline, silent: bool) -> bool:
    """Keep a line break that the writer made, as in verse. One made by the margin is a space."""
    if state.src[state.pos] != "\n":
        return False
    kept = state.env.setdefault("kept", {})
    if state.src not in kept:
        kept[state.src] = _breaks_to_keep(state.src, state.env["margin"])
    if state.pos not in kept[state.src]:
        return False
    if not silent:
        state.pending = state.pending.rstrip(" ")
        state.push("hardbreak", "br", 0)
    state.pos += 1
    while state.pos < state.posMax and state.src[state.pos] in " \t":
        state.pos += 1
    return True


def _breaks_to_keep(paragraph: str, margin: int) -> set[int]:
    lines = [line.strip() for line in paragraph.split("\n")]
    offsets = [found.start() for found in re.finditer("\n", paragraph)]
    pairs = list(pairwise(lines))
    reaches = [len(line) + 1 + _first_word(below) for line, below in pairs]
    lower = [below[:1].islower() for _, below in pairs]
    if not any(lower) and _is_verse(pairs):
        return set(offsets)
    # At a narrow margin, only an exact fit tells prose from verse.
    if (
        margin >= _NARROW
        and len(pairs) > 1
        and min(reaches) > margin
        and 2 * sum(lower) > len(pairs)
    ):
        full = [True] * len(pairs)
    else:
        full = [margin >= _USUAL and reach > margin - _SLACK for reach in reaches]

    def is_kept(line: str, below: str, is_full: bool) -> bool:
        ended = bool(_SENTENCE_END.search(line))
        if below.startswith(("\\+", "\\-")) and lines[0].startswith(("\\+", "\\-")):
            return True
        if _LABEL.match(below) and (_LABEL.match(lines[0]) or (ended and not is_full)):
            return True
        runs_on = len(line) >= _USUAL and below[:1].islower() and not ended
        return not (runs_on or (is_full and len(line) <= _WIDEST))

    return {
        offset
        for offset, pair, is_full in zip(offsets, pairs, full, strict=True)
        if is_kept(*pair, is_full)
    }


def _first_word(line: str) -> int:
    return len(found[0]) if (found := _FIRST_WORD.match(line)) else 0


def _is_verse(pairs: list[tuple[str, str]]) -> bool:
    """Of lines that all open with a capital: whether no margin is likely to have made them so."""
    in_sentence = [below for line, below in pairs if not _SENTENCE_END.search(line)]
    capitals = sum(below[:1].isupper() for _, below in pairs)
    return any(map(_OPENS_VERSE.match, in_sentence)) or (capitals >= 3 and capitals == len(pairs))


def emphasis_sign(state: StateInline, silent: bool) -> bool:
    """As in CommonMark, but that `2*d6`, `f**k` and a blank to fill in are not emphasis."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    in_word, multiplies = _IN_WORD.match(state.src, start), _TIMES.match(state.src, start)
    is_blank = state.pos - start > 3 or not _EMPHASISED.match(state.src, state.pos, state.pos + 80)
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    is_unspaced = state.src[start] == "*" and _UNSPACED.search(before + after)
    for sign in state.delimiters[known:]:
        if is_unspaced and not (multiplies or state.pos - start > 3):
            sign.open, sign.close = not (is_blank or after.isspace()), not before.isspace()
            continue
        if in_word or multiplies or is_blank:
            sign.open = False
        if multiplies or (in_word and _ENDS_EMPHASIS.match(state.src, state.pos)):
            sign.close = False
    return True


def plain_sign(state: StateInline, silent: bool) -> bool:
    """Keep a backtick that is an apostrophe, and both backslashes in `\\\\server\\share`."""
    at, text = state.pos, state.src
    if _APOSTROPHE.match(text, at):
        sign = "`"
    elif text.startswith("\\\\", at) and _has_lone_backslash(text):
        sign = "\\\\"
    else:
        return False
    if not silent:
        state.pending += sign
    state.pos += len(sign)
    return True
