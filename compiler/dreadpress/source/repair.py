"""Works out what a writer meant where the parser gave up, and mends the draft to match."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from dreadpress.diagnostics import Diagnostic, Edit
from dreadpress.diagnostics.phrases import counted
from dreadpress.source import slips
from dreadpress.source.draft import Draft

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ODD_INDENT = re.compile(r" *[^\S ]\s*(?=\S)")
_SPECIAL_START = re.compile(r"""[*&@!%`|>,\[\]{}"']|[-?:](\s|$)""")
_FENCE = re.compile(r"```\w* *")
_BLOCK_TEXT = re.compile(r"[|>][-+\d]{0,2}$")


def blank_unprintables(draft: Draft) -> None:
    for number, text in enumerate(draft.meant):
        if found := UNPRINTABLE.search(text):
            draft.report.error(
                "invisible-character",
                draft.source.span(number, found.start(), number, found.end()),
                f"there is an invisible control character here (U+{ord(found[0]):04X})",
                "Delete it, or type this part of the line afresh.",
            )
            draft.rewrite(number, UNPRINTABLE.sub(" ", text))


def blank_code_fence(draft: Draft) -> None:
    """A file copied from a web page or a chat may have come with the backticks around it."""
    filled = [number for number, text in enumerate(draft.meant) if text.strip()]
    ends = sorted({n for n in filled[:1] + filled[-1:] if _FENCE.fullmatch(draft.meant[n])})
    if ends:
        draft.report.error(
            "unreadable-line",
            draft.source.rest_of_line(ends[0], 0),
            "these backticks mark an example in Markdown, and are no part of a YAML file",
            "Delete the lines of backticks at the top and bottom of the file.",
            tuple(Edit(n + 1, 1, len(draft.meant[n]) + 1, "") for n in ends),
        )
    for number in ends:
        draft.rewrite(number, "")


def mend_indentation(draft: Draft) -> None:
    """Report indentation made of tabs or odd spaces, once, and guess how deep it was meant."""
    for number, text in enumerate(draft.meant):
        if text and not text.strip(" "):  # the parser would take it for a block's indentation
            draft.rewrite(number, "")
    odd = dict(_odd_indents(draft.meant))
    if not odd:
        return
    first, found = next(iter(odd.items()))
    character = found[0].lstrip(" ")[0]
    name = "tab" if character == "\t" else unicodedata.name(character, "odd space").lower()
    more = len(odd) - 1
    others = f", as {counted(more, 'other line is', 'other lines are')}" if more else ""
    # Among lines indented with spaces, a tab's depth is a guess, and so has no fix.
    mixed = any(text.startswith(" ") and n not in odd for n, text in enumerate(draft.meant))
    guessed = {n for n, each in odd.items() if mixed and "\t" in each[0] and n}
    edits = []
    for number, each in odd.items():
        width = len(each[0].expandtabs(2))
        if number in guessed:
            width = _depth_after(draft.meant[number - 1], draft.meant[number])
        edits.append(Edit(number + 1, 1, each.end() + 1, " " * width))
        draft.rewrite(number, " " * width + draft.meant[number][each.end() :])
    draft.report.error(
        "tab-indent",
        draft.source.span(first, 0, first, found.end()),
        f"this line is indented with a {name}{others}",
        f"YAML allows only ordinary spaces here. Replace each {name} with spaces, two a level.",
        () if guessed else tuple(edits),
    )


def _depth(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _depth_after(above: str, text: str) -> int:
    line = slips.split_line(above)
    if line.key and (not line.value or _BLOCK_TEXT.match(line.value)):
        return line.key_at + 2
    return _depth(above) if text.lstrip().startswith("- ") else line.key_at


def _odd_indents(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """Lines under a `|` or `>` are left out, since there a tab may follow the indentation."""
    above: list[tuple[int, bool]] = []  # each line's depth, and whether it opens or is in a block
    for number, text in enumerate(lines if any(map(_ODD_INDENT.match, lines)) else ()):
        if not text.strip():
            continue
        while above and above[-1][0] >= _depth(text):
            above.pop()
        in_block = bool(above) and above[-1][1]
        if not in_block and (found := _ODD_INDENT.match(text)):
            yield number, found
        opens = bool(_BLOCK_TEXT.match(slips.split_line(text).value))
        above.append((_depth(text), in_block or opens))


def repair(draft: Draft, stopped_at: int, suspects: Iterable[int]) -> bool:
    """Report why the parser stopped at this offset. True if the draft is worth another try.

    `suspects` are earlier offsets at which the trouble may have begun.
    """
    number, column = draft.place(stopped_at)
    if draft.masked[number][column : column + 1] == "\t":
        # A tab between words is good YAML, which the parser does not know.
        draft.masked = [text.replace("\t", " ") for text in draft.masked]
        return True
    earlier = sorted({draft.place(offset)[0] for offset in suspects} - {number})
    if any(_mend_line(draft, line) for line in [*earlier, number]):
        return True
    _give_up(draft, number, column, earlier)
    return False


def _mend_line(draft: Draft, number: int) -> bool:
    text = draft.masked[number]
    line = slips.split_line(text)
    value = line.value
    span = draft.source.span(number, line.value_at, number, line.value_at + len(value))
    if found := re.fullmatch(r">\s*(=?)\s*(-?\d{1,9})", line.key):
        better = f"{int(found[2]) + (not found[1])}+"
        key = draft.source.span(number, line.key_at, number, line.key_at + len(line.key))
        message = f"YAML cannot read `{line.key}`, because > starts a block of text"
        hint = f"Write `{better}`:\n{better}{text[line.key_at + len(line.key) :]}"
        draft.report.error("range-needs-plus", key, message, hint, (Edit.at(key, better),))
        draft.mask(number, line.key_at, line.key_at + 1)
    elif found := re.match(r"(\s*(?:- +)?(?:[a-z_]+|[-–\d+]+):)(?!//)[^\S ]*(?=\S)", text):
        better = f"{found[1]} {text[found.end() :]}"
        colon = draft.source.span(number, len(found[1]) - 1, number, len(found[1]))
        hint = f"Put an ordinary space after the colon:\n{better.strip()}"
        fix = (Edit(number + 1, colon.column, found.end() + 1, ": "),)
        draft.report.error("missing-space", colon, "there is no space after this colon", hint, fix)
        draft.rewrite(number, better)
    elif _SPECIAL_START.match(value):
        if _reads_alone(value) or _closes_later(draft, number, line):
            return False
        draft.take_as_text(slips.special_start(span, draft.source))
    elif re.search(r":(\s|$)", value):
        draft.take_as_text(slips.colon_in_text(span, draft.source))
    elif " " in line.key and _continues_text(draft.masked, number):
        span = draft.source.rest_of_line(number, line.key_at)
        message = "the colon in this text is read as the start of a setting"
        hint = "Write `>-` where the text starts, and put the text on indented lines below it."
        draft.take_as_text(Diagnostic("colon-in-text", "error", span, message, hint))
    else:
        return False
    return True


def events_in(text: str) -> Iterable[object]:
    """By ruamel's pure parser: its C one rejects good text such as `[11:30]`."""
    from ruamel.yaml import YAML  # which a file with no slips never needs

    events: Iterable[object] = YAML(typ="safe", pure=True).parse(text)
    return events


def _reads_alone(value: str) -> bool:
    from ruamel.yaml.error import YAMLError

    try:
        for _ in events_in(f"key: {value}"):
            pass
    except (YAMLError, OverflowError, ValueError):
        return False
    return True


def _closes_later(draft: Draft, number: int, line: slips.Line) -> bool:
    """Whether a quote or bracket is properly closed on the deeper lines that follow."""
    end = number + 1
    depth = line.key_at if line.key else _depth(line.text)
    while end < len(draft.masked) and (
        _depth(draft.masked[end]) > depth or draft.masked[end].strip() in ("", "]", "}")
    ):
        end += 1
    return _reads_alone("\n".join([line.value, *draft.masked[number + 1 : end]]))


def _continues_text(lines: list[str], number: int) -> bool:
    for above in reversed(lines[:number]):
        if above.strip() and _depth(above) < _depth(lines[number]):
            return bool(slips.split_line(above).value)
    return False


def _give_up(draft: Draft, number: int, column: int, earlier: list[int]) -> None:
    for suspect in [*reversed(earlier), number]:
        line = slips.split_line(draft.masked[suspect])
        if line.value and not line.key and line.key_at == _depth(line.text):
            span = draft.source.rest_of_line(suspect, line.key_at)
            message = "this line is neither a setting nor an entry of a list"
            hint = (
                "Write a setting as `name: value` and a list entry as `- value`. If the line "
                "carries on the text above, indent it further than that text's name."
            )
            return draft.report.error("unreadable-line", span, message, hint)
    text = draft.masked[number]
    code, start = "bad-indent", _depth(text)
    if slips.split_line(text).key == "secret" and _continues_text(draft.masked, number):
        message = "this `secret` has no `text` to stand beside"
        hint = "Put `text:` before the words above, and start both names in the same column."
    elif text.strip() and column <= slips.split_line(text).value_at:
        message = "this line does not line up with the ones above it"
        hint = (
            "Start it in the same column as the lines that it belongs with. Lines of a list all "
            "start with `- `, and settings all start with `name:`."
        )
    else:
        code, start = "unreadable-line", column
        message = "the file cannot be read from here on"
        hint = "Look for a quote or bracket that is not closed, on this line or just above it."
    return draft.report.error(code, draft.source.rest_of_line(number, start), message, hint)
