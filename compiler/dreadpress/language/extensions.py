"""Rules for what books have and CommonMark lacks, and for other tools' markup, which we name."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# A path may have spaces in it, as it has on the writer's disk.
_PICTURE = (
    r"!\[(?P<alt>(?:[^\[\]\\]|\\.){0,2000})\]"
    r"""\( *<?(?P<path>(?:[^()<>"\n]|\([^()\n]*\)){1,300}?)>?"""
    r"""(?: +["'“](?P<title>[^\n]{0,300}?)["'”])? *\)"""
)
_TAGS = "a|b|i|u|s|p|em|strong|span|div|br|hr|img|sub|font|center|small|table|ul|ol|h[1-6]"
# Each kind of token. Those that have `words` are printed as these alone, and the rest as typed.
_INLINE = {
    "picture": _PICTURE,
    "superscript": r"\^(?P<words>[^\W_]{1,12}|[*†‡])\^|<sup>(?P<raised>[^<>\n]{1,40})</sup>",
    "note link": r"\[(?P<words>[^\[\]<>\n]+)\]\((?:#|\.{0,2}/|[\w%-]+(?:/|\.md\b))[^\s()]*\)",
    "wiki link": r"!?\[\[(?![dD]\d)(?:[^\[\]|<>\n]+\|)?(?P<words>[^\W\d][^\[\]|<>\n]*)\]\]",
    "highlight": r"(?<![=\w])==(?P<words>[^\W_][^=<>\n]*)(?<! )==(?![=\w])",
    "HTML": rf"(?i:<(?:{_TAGS})(?: +[\w-]+=[^<>]*)? ?/?>)",
    "comment": r"<!--|(?<![\d%])%%(?=[^%]*[^\W\d][^%]*%%)",
    "layout code": r"\{\{(?=[a-z])\w*|(?<!\S)(?::::+ ?\w+|\\(?:page|column|newpage)(?!\S))",
    "panel": r"\[![A-Za-z][\w -]{1,30}\]",
    "table": r"(?:(?<=\|)|(?<=\|[ :]))-{3,}:? ?\|(?: ?:?-+:? ?\|)*",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _INLINE.items()}
# What each of them opens with.
_SIGNS = "%!^<[={:\\-"
# The start of a footnote's mark, or of a link whose words hold no more than a few brackets.
_OPENING = re.compile(r"\[\^[^\[\]]*+\]|(?:\[[^\[]*+){0,8}?\[[^\[]*?\]\(")
ADVICE = {
    "note link": "A link goes to the web. To point at something here, write `<see ID>`.",
    "wiki link": "Write `<see ID>` for a link, or `![what it shows](images/x.png)` for a picture.",
    "highlight": "Write **bold** or *italics*.",
    "HTML": "Use Markdown: **bold**, *italics*, and a new line for a new line.",
    "comment": "A comment goes on a line of its own, outside the text, after `# `.",
    "layout code": "Take it out. For a box, open its lines with `> [!SIDEBAR] Title`.",
    "panel": "Put `|` after the key. Leave an empty line, and open each line of it with `> `.",
    "table": "Put `|` after the key. Give each row a line, and the first two as many columns.",
}


def extension(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in _SIGNS:
        return False
    for kind, pattern in _PATTERNS.items():
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                token = state.push("extension", "", 0)
                token.info, token.content, token.meta = kind, found[0], found.groupdict()
            state.pos = found.end()
            return True
    return False


def plain_bracket(state: StateInline, silent: bool) -> bool:
    """One that can open no link or footnote. Their rules would search far ahead from each."""
    if state.src[state.pos] != "[" or _OPENING.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "["
    state.pos += 1
    return True


def whole_table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A pipe table. Cells past the last column, which the standard drops, join the last cell."""
    known = len(state.tokens)
    if not table(state, first, last, silent):
        return False
    cells: list[Token] = []
    line = first
    for token in state.tokens[known:]:
        if token.type == "tr_open" and token.map:
            cells, line = [], token.map[0]
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            typed = escapedSplit(getLine(state, line).strip().removeprefix("|"))
            extra = (each.strip() for each in typed[len(cells) :])
            cells[-1].content = " | ".join([cells[-1].content, *filter(None, extra)])
    return True
