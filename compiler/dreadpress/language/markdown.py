"""Reads prose: CommonMark with raw HTML off, what books need besides, and our own tags."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from dreadpress import limits
from dreadpress.diagnostics import Refusal, Report, Span, too_large
from dreadpress.diagnostics.phrases import nearest
from dreadpress.language import Locate, as_typed
from dreadpress.language.extensions import ADVICE, extension, plain_bracket, whole_table
from dreadpress.language.footnotes import with_footnotes
from dreadpress.language.grammar import parse_expression
from dreadpress.language.panels import find_panels, panel_called
from dreadpress.language.prose import (
    DiceTag,
    Picture,
    Piece,
    Prose,
    SeeTag,
    Style,
    Styled,
    Tag,
)
from dreadpress.language.table_tags import ID, read_draw, table_tag_hint
from dreadpress.language.typed_text import TypedText
from dreadpress.language.usage import is_slip_for

# From a picture's path, its description and where it is written.
FindPicture = Callable[[str, str, Span], Picture | None]
_SIZES = ("wide", "full", "small", "plate")
LINK_SCHEMES = ("https://", "http://", "mailto:")
_MARKUP = re.compile(r"[\n*_`<\[\\&^|]|^>|~~|==|%%|\{\{|:::")
_ANGLED = re.compile(
    r"<(redact\s[^<>]+|[^<>]{1,300})>|<(?:draw|see) [\w/-]+|<\s*redact\w*|(?<!\w)<\d*d\d+\b",
    re.IGNORECASE,
)
# Most texts that have any markup have only these, and need no parser.
_USUAL_TAG = re.compile(
    r"(<(?:(?:draw|see)(?: [\w/#'’,+-]{1,30}){1,9}|[0-9]{0,9}d[0-9][0-9+-]{0,9})>)"
)
_VERBS = ("draw", "see", "roll", "table")
_DICE_LIKE = re.compile(
    r"(?<![a-z])d[\d%(]|^\d+d\b|^\d*(?-i:dF)\b|^(\d+[wk]\d+|[wk](100|20|12|10|[23468]))(?![\w.@])",
    re.IGNORECASE,
)
_STYLES: dict[str, Style] = {
    "paragraph": "paragraph",
    "heading": "heading",
    "blockquote": "quote",
    "bullet_list": "bullets",
    "ordered_list": "numbers",
    "list_item": "item",
    "hr": "divider",
    "em": "emphasis",
    "strong": "strong",
    "link": "link",
    "hardbreak": "break",
    "s": "strike",
    "table": "table",
}


def _angled(state: StateInline, silent: bool) -> bool:
    found = _ANGLED.match(state.src, state.pos, state.posMax)
    if not found or not _may_be_tag(found[1] or found[0][1:]):
        return False
    if not silent:
        state.push("tag", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _is_redact(word: str) -> bool:
    word = word.rstrip(":").lower()
    return word.startswith("redact") or (is_slip_for(word or "-", "redact") and word != "react")


@lru_cache(maxsize=1024)
def _may_be_tag(inside: str) -> bool:
    words = inside.split()
    if words and _is_redact(words[0]):
        return True
    if not words or (len(words) > 2 and inside != inside.strip()):
        return False  # `x < d6 and y > 2` is a sentence
    if re.fullmatch(rf"same {ID}", " ".join(words)):
        return True
    verb = words[0].rstrip(":")
    return bool(verb in _VERBS or _DICE_LIKE.search(inside) or nearest(verb, _VERBS))


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(LINK_SCHEMES)


@cache
def _parser() -> MarkdownIt:
    # Each rule turned off here would drop or reshape words without the writer asking for it.
    parser = _Markdown("commonmark", {"html": False, "maxNesting": 4 * limits.NESTING})
    parser.disable(["reference", "image", "autolink", "code", "lheading"])
    parser.enable(["strikethrough", "table"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.block.ruler.at("table", whole_table, {"alt": ["paragraph"]})
    parser.core.ruler.after("block", "panels", find_panels)
    parser.inline.ruler.after("text", "extension", extension)
    parser.inline.ruler.before("emphasis", "tag", _angled)
    parser.inline.ruler.before("link", "plain_bracket", plain_bracket)
    parser.inline.ruler.before("newline", "line_break", as_typed.line_break)
    parser.inline.ruler.before("escape", "plain_sign", as_typed.plain_sign)
    parser.inline.ruler.at("emphasis", as_typed.emphasis_sign)
    return parser


def parse_prose(
    text: str,
    locate: Locate,
    link: Callable[[Tag], Piece],
    report: Report,
    span: Span | None = None,
    picture: FindPicture = lambda *_: None,
    is_shown: bool = False,
) -> Prose:
    """The tree of `text`. `link` resolves each tag, and may turn it back into words."""
    if len(text) > limits.TEXT_LENGTH:
        past = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
        raise too_large(past, "Split it into several parts.")
    body = text.strip()
    if not _MARKUP.search(body):
        return (Styled("paragraph", (body,), span=span),)
    source = TypedText(text, locate, report, is_shown)
    converter = _TreeConverter(source, link, picture)
    parts = _USUAL_TAG.split(body)
    if body.isprintable() and not any(map(_MARKUP.search, parts[::2])):
        parts[1::2] = map(converter.tag, parts[1::2])
        return (Styled("paragraph", _joined(parts), span=span),)
    return tuple(
        replace(each, span=span) if isinstance(each, Styled) else each
        for each in _blocks(body, source, converter)
    )


def _blocks(body: str, source: TypedText, converter: "_TreeConverter") -> Prose:
    # One line is one paragraph, so that `1984. A bad year` and `- 2 to Will` are not lists.
    one_line = "\n" not in body and not re.match(r"> [^\d\s]|>\[!", body)
    margin = {"margin": as_typed.margin_of(body)}
    if one_line:
        tokens = _parser().parseInline(body, margin)
    else:
        tokens = _parser().parse(as_typed.escape_line_starts(body), margin)
    every = [*tokens, *(child for token in tokens for child in token.children or ())]
    if any(token.level > limits.NESTING for token in every):
        past = f"this text is nested more than {limits.NESTING} levels deep"
        raise too_large(past, "Use fewer quotes, lists or stars inside one another.")
    source.check_redactions(token.content for token in every if token.type == "tag")
    pieces = converter.children(SyntaxTreeNode(tokens))
    blocks = tuple(_around_pictures(pieces)) if one_line else pieces
    return with_footnotes(blocks, source.stray_footnote) if "[^" in body else blocks


def _joined(pieces: Iterable[Piece]) -> Prose:
    """With neighbouring words as one piece."""
    joined: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, str) and joined and isinstance(joined[-1], str):
            joined[-1] += piece
        elif piece != "":
            joined.append(piece)
    return tuple(joined)


def _counts_up(numbers: SyntaxTreeNode) -> bool:
    """Whether a list is numbered in order, or with 1 throughout, which asks for that."""
    if numbers.markup != "." or any(item.info.startswith("0") for item in numbers.children):
        return False
    typed = [int(item.info) for item in numbers.children]
    return set(typed) == {1} or typed == list(range(typed[0], typed[0] + len(typed)))


def _around_pictures(pieces: Prose) -> Iterator[Piece]:
    """A paragraph, cut wherever a picture stands in it."""

    def stands_apart(piece: Piece) -> bool:
        return isinstance(piece, Styled) and piece.style in ("picture", "caption")

    for are_apart, run in groupby(pieces, stands_apart):
        held = tuple(run)
        if are_apart:
            yield from held
        elif held == pieces or any(each not in (" ", Styled("break")) for each in held):
            first = held[0].lstrip() if isinstance(held[0], str) else held[0]
            yield Styled("paragraph", (first, *held[1:]) if first else held[1:])


class _TreeConverter:
    def __init__(
        self, source: TypedText, link: Callable[[Tag], Piece], picture: FindPicture
    ) -> None:
        self.source = source
        self.link = link
        self.picture = picture

    def children(self, node: SyntaxTreeNode) -> Prose:
        return _joined(piece for child in node.children for piece in self._pieces(child))

    def _pieces(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        if node.type in ("inline", "thead", "tbody"):
            yield from self.children(node)
        elif node.type == "paragraph":
            yield from self._paragraph(node)
        elif node.type == "extension":
            yield from self._extension(node)
        elif node.type == "tr":
            cells, is_head = self.children(node), node.children[0].type == "th"
            if not is_head or any(each.children[0].content for each in node.children):
                yield Styled("row", cells, "head" if is_head else "")
        elif node.type == "ordered_list" and not _counts_up(node):
            # A list would be renumbered, and these may be years or the figures of a code.
            for item in node.children:
                number, blocks = f"{item.info}{item.markup} ", list(self.children(item))
                first = blocks[0] if blocks else None
                opens = isinstance(first, Styled) and first.style == "paragraph"
                words = first.children if isinstance(first, Styled) and opens else ()
                yield from (Styled("paragraph", (number, *words)), *blocks[opens:])
        else:
            yield self._piece(node)

    def _piece(self, node: SyntaxTreeNode) -> Piece:
        match node.type:
            case "tag":
                return self.tag(node.content)
            case "blockquote" if node.meta:
                return self._panel(node)
            case "th" | "td":
                alignment = str(node.attrs.get("style", "")).removeprefix("text-align:")
                return Styled("cell", self.children(node), alignment)
            case "footnote_ref":
                return Styled("footnote mark", (), node.meta["label"])
            case "footnote_reference":
                return Styled("footnote text", self.children(node), node.meta["label"])
            case "softbreak":
                return " "
            case "code_inline":
                return Styled("code", (node.content,))
            case "fence":
                return Styled("verbatim", (f"{node.info}\n{node.content}".strip("\n"),))
            case kind if kind in _STYLES:
                detail = node.attrs.get("href", node.attrs.get("start", ""))
                return Styled(_STYLES[kind], self.children(node), str(detail))
        return node.content

    def _paragraph(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        pieces = self.children(node)
        if who := node.meta.get("speaker"):
            pieces = (Styled("speaker", (f"{who}:",)), " ", *pieces)
        if node.meta.get("title") or node.meta.get("source"):
            style: Style = "heading" if node.meta.get("title") else "caption"
            yield from [Styled(style, pieces)] if pieces else ()
        else:
            yield from _around_pictures(pieces)

    def _panel(self, node: SyntaxTreeNode) -> Piece:
        typed, lines = node.meta["panel"], self.source.lines_of(*node.map or (0, 0))
        kind, children = panel_called(typed), self.children(node)
        if kind == "secret":
            first = children[0] if children else None
            is_bare = not children[1:] and isinstance(first, Styled) and first.style == "heading"
            self.source.check_secret(lines, node.meta["title"] if is_bare or not first else None)
            if isinstance(first, Styled) and is_bare:
                children = (replace(first, style="paragraph"),)
            return Styled("secret", children, lines=lines)
        if kind is None:
            self.source.unknown_panel(typed, lines)
        return Styled("panel", children, kind or "sidebar", lines=lines)

    def _extension(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        kind, typed, parts = node.info, node.content, node.meta
        span = self.source.locate(*self.source.find(typed))
        if kind == "superscript":
            yield Styled("superscript", (parts["words"] or parts["raised"],))
        elif kind == "picture":
            alt, title = " ".join(unescapeAll(parts["alt"]).split()), parts["title"] or ""
            size = title.lower() if title.lower() in _SIZES else ""
            if found := self.picture(unquote(parts["path"].strip()), alt, span):
                yield Styled("picture", (alt,), size, picture=found)
            elif alt:
                yield Styled("emphasis", (alt,))
            yield from [Styled("caption", (title,))] if title and not size else ()
        elif re.fullmatch(r"<br ?/?>", typed) and _is_in_cell(node):
            yield Styled("break")
        else:
            self.source.unset(kind, typed, span, ADVICE[kind], bool(parts.get("words")))
            yield parts.get("words") or typed

    def _linked(self, tag: Tag, typed: str) -> Piece:
        """A tag that leads nowhere stays as it was typed."""
        linked = self.link(tag)
        return typed if isinstance(linked, str) else linked

    def tag(self, typed: str) -> Piece:
        start, end = self.source.find(typed)
        span, report = self.source.locate(start, end), self.source.report
        inside = " ".join(typed.strip("<>").split())
        if hidden := re.fullmatch(r"<redact\s+(.+)>", typed, re.DOTALL):
            return Styled("redacted", (" ".join(hidden[1].split()),))
        if _is_redact(inside.split()[0]):
            message = f"`{typed}` is not a whole tag, so its words would be shown to players"
            hint = "Write `<redact the words to hide>`, with no other tag inside it."
            report.error("mistyped-tag", span, message, hint)
            return typed
        if not typed.endswith(">"):
            hint = f"Close it: `{typed}>`."
        elif inside.startswith("draw "):
            try:
                if draw := read_draw(inside, span, lambda s: parse_expression(s, lambda *_: span)):
                    return self._linked(draw, typed)
                hint = _tag_hint(inside)
            except Refusal as refusal:
                hint = _hint_from(refusal)
        elif same := re.fullmatch(rf"same ({ID})", inside):
            return self._linked(SeeTag(same[1], "", span, recalls=True), typed)
        elif see := re.fullmatch(rf"see ({ID})(?:#([\w,+-]+))?(?: as (.+))?", inside):
            tag = SeeTag(see[1], see[3] or "", span, bool(see[3]), see[2] or "")
            return self._linked(tag, typed)
        elif re.match(r"[\d(]|d[\d%]|df\b|[wk]\d|\w+\(|\w+ ?[-+*%]", inside, re.IGNORECASE):
            try:
                dice = parse_expression(
                    typed[1:-1], lambda a, b: self.source.locate(start + 1 + a, start + 1 + b)
                )
                return self.link(DiceTag(inside, dice, span))
            except Refusal as refusal:
                hint = _hint_from(refusal)
        else:
            hint = _tag_hint(inside)
        message = f"`{typed}` looks like a tag, but it will be printed as it stands"
        report.warning("mistyped-tag", span, message, hint + " To keep it as text, write \\<.")
        return typed


def _is_in_cell(node: SyntaxTreeNode) -> bool:
    return node.type in ("th", "td") or bool(node.parent and _is_in_cell(node.parent))


def _hint_from(refusal: Refusal) -> str:
    if refusal.code == "too-large":
        raise refusal
    return f"{refusal.message[0].upper()}{refusal.message[1:]}. {refusal.hint}"


def _tag_hint(inside: str) -> str:
    verb, _, rest = inside.partition(" ")
    dice = re.search(r"\d*d(\d+|%)\S*", inside, re.IGNORECASE)
    if dice and (verb != "draw" or rest == dice[0]):
        return f"To roll the dice, write `<{dice[0]}>`."
    return table_tag_hint("see" if nearest(verb.rstrip(":"), ["see"]) else "draw", rest)
