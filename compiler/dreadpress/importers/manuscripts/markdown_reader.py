"""Reads a Markdown manuscript: CommonMark, with what Obsidian, Homebrewery and pandoc add."""

import re
from collections.abc import Callable
from functools import cache
from html import escape
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element

import tinyhtml5
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from dreadpress import limits
from dreadpress.importers.found import ImportJob
from dreadpress.importers.manuscripts.blocks import Manuscript
from dreadpress.importers.manuscripts.dialects import ATTRIBUTES, plain_lines
from dreadpress.importers.manuscripts.front_matter import split_front_matter
from dreadpress.importers.manuscripts.html_blocks import TAGS, read_tree
from dreadpress.importers.markdown.documents import check_length, split_row
from dreadpress.importers.markup import escape_spoilers
from dreadpress.importers.sizes import (
    check_characters,
    check_depth,
    check_limit,
    check_manuscript,
    check_one_text,
)
from dreadpress.language import as_typed

_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?|avif|heic)$", re.IGNORECASE)
_TAG = re.compile(r"""<(/?)([a-zA-Z]\w*)(?:\s(?:"[^"<]*"|'[^'<]*'|[^<>"'])*+)?/?>|<""")
_COMMENT = re.compile(r"<!--(.*?)-->|%%(.*?)%%", re.DOTALL)
_MUST_CLOSE = re.compile(
    r"<(/?)(?:div|span|section|details|table|[uo]l|blockquote|font|em|strong|[bisu])\b"
)
# By its first sign: a pair of marks, and the tag and class of what lies between them.
_PAIRS = {
    "%": (r"%%(?P<in>.*?)%%", "span", "comment"),
    "<": (r"<!--(?P<in>.*?)-->", "span", "comment"),
    "|": (r"\|\|(?P<in>[^|]+)\|\|", "span", "secret"),
    ">": (r">!(?P<in>(?:(?!>!).)+?)!<", "span", "secret"),
    "\\": (r"\\>!(?P<in>(?:(?!>!).)+?)!<", "span", "secret"),
    "=": (r"==(?![\s=])(?P<in>[^=]+)(?<!\s)==", "mark", ""),
    "^": (r"\^(?P<in>[^\s^\[\]]+)\^|\^\[(?P<note>(?:[^\[\]]|\[[^\[\]]*\])++)\]", "sup", ""),
    "~": (r"(?<=\w)~(?P<in>\w+)~(?!~)", "sub", ""),
    "{": (
        r"""\{\{(?P<names>(?:"[^"]*"|[^\s{}"])*+) ?(?P<in>(?:[^{}]|\{\{[^{}]*\}\})*+)\}\}""",
        "span",
        "",
    ),
    "[": (rf"\[(?P<in>[^\[\]]+)\](?P<names>{ATTRIBUTES})", "span", ""),
}
_PAIR_PATTERNS = {sign: re.compile(pair[0], re.DOTALL) for sign, pair in _PAIRS.items()}
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]")
_ATTRIBUTES = re.compile(ATTRIBUTES)
_PICTURE_DATA = re.compile(r"(?<=;base64,)[A-Za-z0-9+/]+")
_MARKS = "*_[<>`|~^=%{&\\"
# Square brackets that close, and hold no more than two levels of others.
_LABEL = re.compile(r"!?\[(?:{0}|\[(?:{0}|\[(?:{0})*+\])*+\])*+\]".format(r"[^\[\]\\]|\\[\s\S]"))


def read_markdown_manuscript(manuscript: Manuscript) -> None:
    job = manuscript.job
    check_length(job.text, job)
    _check_size(job)
    body, first = split_front_matter(manuscript)
    lines = plain_lines(escape_spoilers(body), first, manuscript.margins)
    html = _parser().render(
        "\n".join(line for _, line in lines), {"lines": lines, "counter": count()}
    )
    depth = 0
    for found in _MUST_CLOSE.finditer(html):  # the HTML parser is slow with deep nesting
        check_depth(depth := max(0, depth - 1) if found[1] else depth + 1)
    root: Element = tinyhtml5.parse(f"<body>{html}", namespace_html_elements=False)
    read_tree(root, manuscript)


def _check_size(job: ImportJob) -> None:
    text = _PICTURE_DATA.sub("", job.text)
    check_manuscript(text.count("\n"), len(text))
    check_limit(sum(map(text.count, _MARKS)), limits.MANUSCRIPT_MARKS, "signs of markup")
    for number, line in enumerate(text.split("\n"), 1):
        check_one_text(len(line), job.at(number))


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True


@cache
def _parser() -> MarkdownIt:
    parser = _Markdown("commonmark", {"maxNesting": 4 * limits.NESTING})
    parser.enable(["table", "strikethrough"]).disable("code")  # writers indent their paragraphs
    parser.use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    parser.core.ruler.before("inline", "whole_blocks", _whole_blocks)
    parser.core.ruler.after("inline", "addresses", _check_addresses)
    parser.inline.add_terminator_char("|")
    parser.inline.ruler.before("newline", "line_break", _line_break)
    parser.inline.ruler.before("escape", "paired", _paired)
    parser.inline.ruler.before("escape", "wiki_link", _wiki_link)
    parser.inline.ruler.before("escape", "attributes", _attributes)
    parser.inline.ruler.before("escape", "plain_sign", as_typed.plain_sign)
    parser.inline.ruler.before("link", "plain_bracket", _plain_bracket)
    parser.inline.ruler.at("emphasis", as_typed.emphasis_sign)
    renderers: dict[str, Callable[[Token], str]] = {
        "text": lambda token: escape(_with_dashes(token.content)),
        "html_inline": lambda token: _known_html(token.content),
        "html_block": lambda token: _known_html(token.content),
        "footnote_ref": lambda token: f'<span data-calls="{escape(token.meta["label"])}"></span>',
        "footnote_reference_open": lambda t: f'<div data-note="{escape(t.meta["label"])}">',
        "footnote_reference_close": lambda token: "</div>",
    }
    for kind, render in renderers.items():
        parser.add_render_rule(kind, _as_render_rule(render))
    return parser


def _as_render_rule(render: Callable[[Token], str]) -> Callable[..., str]:
    return lambda _, tokens, n, *rest: render(tokens[n])


def _with_dashes(words: str) -> str:
    """As pandoc reads and writes them."""
    words = re.sub(r"(?<=[^-])---(?=[^-])", "—", words)
    return re.sub(r"(?<=\d)--(?=\d)|(?<= )--(?= )", "–", words)


def _known_html(html: str) -> str:
    """`<name>` is a blank to fill in, far more often than it is HTML."""
    html = _COMMENT.sub(
        lambda c: f'<span class="comment">{escape(c[1] or c[2] or "")}</span>', html
    )
    return _TAG.sub(lambda tag: tag[0] if (tag[2] or "").lower() in TAGS else escape(tag[0]), html)


def _whole_blocks(state: StateCore) -> None:
    """Give blocks their lines and numbers, and rows the cells that the parser would drop."""
    lines, tokens, width = state.env["lines"], [], 0
    in_row = False
    for n, token in enumerate(state.tokens):
        check_depth(token.level)
        if token.type == "inline":
            check_one_text(len(_PICTURE_DATA.sub("", token.content)))
        if token.map and token.nesting == 1:
            token.attrSet("data-line", lines[token.map[0]][0])
        if token.type == "list_item_open" and token.info not in ("", "1"):
            token.attrSet("value", token.info)
        elif token.type == "heading_open":
            _name_heading(token, state.tokens[n + 1])
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        in_row = in_row and token.type != "tr_close"
        if not in_row:
            tokens.append(token)
        if token.type == "tr_open" and token.map and width:
            in_row = True
            for cell in split_row(lines[token.map[0]][1].strip().lstrip("> \t"), width):
                inline = Token("inline", "", 0, content=cell.strip(), children=[])
                tokens += [Token("td_open", "td", 1), inline, Token("td_close", "td", -1)]
    state.tokens[:] = tokens


def _check_addresses(state: StateCore) -> None:
    """Many links may refer to one long address."""
    tokens = (child for token in state.tokens for child in token.children or ())
    check_characters(sum(len(str(value)) for each in tokens for value in each.attrs.values()))


def _plain_bracket(state: StateInline, silent: bool) -> bool:
    """One that can open no link or picture. Their rules would search far ahead from each."""
    opens = state.src.startswith(("[", "!["), state.pos)
    if not opens or _LABEL.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += state.src[state.pos]
    state.pos += 1
    return True


def _name_heading(heading: Token, inline: Token) -> None:
    if found := re.search(r"\{[^{}]*#([\w:-]+)[^{}]*\}$", inline.content):
        heading.attrSet("id", found[1])


def _line_break(state: StateInline, silent: bool) -> bool:
    """Our own rule for the breaks that a writer meant, with each paragraph's own margin."""
    if state.src[state.pos] != "\n":
        return False
    if state.src not in state.env.get("kept", ()):
        state.env["margin"] = as_typed.margin_of(state.src)
    return as_typed.line_break(state, silent)


def _wrap(state: StateInline, tag: str, attributes: dict[str, Any], start: int, end: int) -> None:
    state.push("wrap_open", tag, 1).attrs = attributes
    limit, state.pos, state.posMax = state.posMax, start, end
    state.md.inline.tokenize(state)
    state.posMax = limit
    state.push("wrap_close", tag, -1)


def _paired(state: StateInline, silent: bool) -> bool:
    sign = state.src[state.pos]
    if sign not in _PAIRS or not (
        found := _PAIR_PATTERNS[sign].match(state.src, state.pos, state.posMax)
    ):
        return False
    if not silent:
        _push_pair(state, sign, found)
    state.pos = found.end()
    return True


def _push_pair(state: StateInline, sign: str, found: re.Match[str]) -> None:
    _, tag, names = _PAIRS[sign]
    parts = found.groupdict()
    if parts.get("note"):
        name = f"inline {next(state.env['counter'])}"
        state.push("footnote_ref", "", 0).meta = {"label": name}
        _wrap(state, "span", {"data-note": name}, *found.span("note"))
    elif sign == "{" and re.fullmatch(r"\w+", found["names"]) and not found["in"]:
        state.pending += found["names"]  # a blank to fill in, as in `{{name}}`
    else:
        _wrap(state, tag, {"class": parts.get("names") or names}, *found.span("in"))


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or state.src.startswith("(", found.end()):
        return False
    target, label = found[2].strip().removesuffix("\\"), found[3] or ""
    if not silent and found[1] and _PICTURE_FILE.search(target):
        alt = re.sub(r"\|[\dx]+$", "", label)
        state.push("wrap", "img", 0).attrs = {"src": target, "alt": alt}
    elif not silent:
        state.push("wrap_open", "a", 1).attrs = {"href": target}
        state.push("text", "", 0).content = label or target.strip("#").replace("#", ": ")
        state.push("wrap_close", "a", -1)
    state.pos = found.end()
    return True


def _attributes(state: StateInline, silent: bool) -> bool:
    """Sizes and classes, after a picture, a link or a heading."""
    found = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    is_attached = state.src[: state.pos].endswith((")", ") ", "]", "}", "`"))
    if not (is_attached or (found.end() == len(state.src) and found[0][1] in "#.:-")):
        return False
    state.pos = found.end()
    return True
