"""Reads a source's HTML or Markdown as text: words, styles and links."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from html.parser import HTMLParser
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt

from dreadpress.importers.found import (
    EMPHASIS,
    LINE_BREAK,
    PARAGRAPH,
    STRONG,
    Fragment,
    Markup,
    TableLink,
    Text,
    as_secret,
)
from dreadpress.importers.secret_marks import BEFORE_LABEL, marked
from dreadpress.importers.sizes import check_depth
from dreadpress.language.markdown import LINK_SCHEMES
from dreadpress.model.items import slug

_STYLES = {"em": EMPHASIS, "i": EMPHASIS, "strong": STRONG, "b": STRONG}
_BLOCKS = {"p", "div", "section", "blockquote", "pre", "tr", "hr", *(f"h{n}" for n in range(1, 7))}
_KNOWN_TAG = re.compile(
    r"<!--|</?(?:br|em|i|strong|b|u|p|a|ul|ol|li|span|su[bp]|img|details|summary)[\s/>]", re.I
)
_SECRET_CLASS = re.compile(r"secret|spoiler|\b[gd]m(?:-?only|-?notes?)?\b", re.IGNORECASE)
_HIDING = ("section", "div", "span", "p", "aside", "blockquote", "details")
_CLIPBOARD = ("StartFragment", "EndFragment")

Expand = Callable[[str], Iterable[Fragment]]


class HtmlReader(HTMLParser):
    def read(self, html: str) -> None:
        self.feed(html.replace("<![", "&lt;!["))
        # What is left starts with a tag that never ends. The parser would seek its end afresh
        # from each < after it.
        self.rawdata = re.sub(r"<(?!/?\w+>)", "&lt;", self.rawdata)
        self.close()


class _Html(HtmlReader):
    def __init__(self, expand: Expand, page: str) -> None:
        super().__init__()
        self.expand, self.page = expand, page
        self.shown: list[Fragment] = []
        self.secret: list[Fragment] = []
        self.hiding: list[str] = []  # the open secret's tag, and each like it that is open inside
        self.lists: list[int | None] = []  # the next number of each open list
        self.gap: Fragment | None = None  # written only if words follow it
        self.opening: list[Markup] = []
        self.link: tuple[str, list[str]] | None = None

    @property
    def out(self) -> list[Fragment]:
        return self.secret if self.hiding else self.shown

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        if tag in self.hiding[:1]:
            self.hiding.append(tag)
        elif not self.hiding and _hides(tag, given):
            self._end_link()
            self.hiding, self.gap = [tag], self.gap or (" " if self.secret else None)
        if tag in _STYLES and not self.link:
            self.opening.append(_STYLES[tag])
        elif tag == "a" and given.get("href"):
            self._end_link()
            self.link = (given["href"], [])
        elif tag == "img":
            self.handle_data(given.get("alt", ""))
        elif tag in ("ul", "ol"):
            start = given.get("start", "")
            first = int(start) if re.fullmatch("[0-9]{1,8}", start) else 1
            self.gap = self.gap if self.lists else PARAGRAPH
            self.lists.append(first if tag == "ol" else None)
            check_depth(len(self.lists))
        elif tag == "li":
            self._item()
        elif tag == "br" and not isinstance(self.gap, Markup):
            self.gap = Markup(LINE_BREAK.markup + "    " * len(self.lists), " ")
        elif tag in ("td", "th"):
            self.gap = self.gap or " "
        elif tag in _BLOCKS:
            self._block()

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._end_link()
        elif tag in _STYLES and not self.link:
            if self.opening:
                self.opening.pop()
            elif self.out:
                self.out.append(_STYLES[tag])
        elif tag in ("ul", "ol") and self.lists:
            self.lists.pop()
            self.gap = None if self.lists else PARAGRAPH
        elif tag in _BLOCKS:
            self._block()
        elif tag == "summary":
            self.gap = self.gap or " "
        if tag in self.hiding[:1]:
            self.hiding.pop()

    def handle_comment(self, data: str) -> None:
        if (words := " ".join(data.split())) and words not in _CLIPBOARD:
            self.secret += [PARAGRAPH, words] if self.secret else [words]

    def handle_data(self, data: str) -> None:
        if self.link:
            self.link[1].append(data)
            return
        words = re.sub(r"[ \t\n]+", " ", data)
        if words.startswith(" "):
            self.gap = self.gap or " "
        if words.strip(" "):
            self._put(self.expand(words.strip(" ")))
            self.gap = " " if words.endswith(" ") else None

    def close(self) -> None:
        super().close()
        self._end_link()

    def _block(self) -> None:
        if not self.lists:
            self.gap = PARAGRAPH
        else:
            self.gap = self.gap or " "

    def _item(self) -> None:
        number = self.lists[-1] if self.lists else None
        if number is not None:
            self.lists[-1] = number + 1
        marker = "    " * (len(self.lists) - 1) + ("- " if number is None else f"{number}. ")
        self.gap = Markup(("\n\n" if self.gap == PARAGRAPH else "\n") + marker, " ")

    def _put(self, pieces: Iterable[Fragment]) -> None:
        if self.gap and (self.out or (self.lists and isinstance(self.gap, Markup))):
            self.out.append(self.gap)
        self.out.extend([*self.opening, *pieces])
        self.gap, self.opening = None, []

    def _end_link(self) -> None:
        if not self.link:
            return
        href, label = self.link[0], " ".join("".join(self.link[1]).split())
        self.link = None
        if href.lower().startswith(LINK_SCHEMES):
            self._put(
                [Markup("["), label or href, Markup(f"]({quote(href, safe='%/:?#@!$&+,;=~')})")]
            )
        elif self.page:
            self._put([page_link(unquote(href), label, self.page)])
        else:
            self._put([TableLink((re.sub("^(id|datasworn):", "", unquote(href)),), label)])


def _hides(tag: str, given: dict[str, str]) -> bool:
    kind = f"{given.get('class', '')} {given.get('data-visibility', '')}"
    is_hidden = tag == "details" or "hidden" in given or _SECRET_CLASS.search(kind)
    return tag in _HIDING and bool(is_hidden)


def page_link(href: str, label: str, page: str) -> TableLink:
    """A link between documents, which may name a file, a heading in one, or both."""
    path, _, anchor = href.partition("#")
    parts = [slug(PurePosixPath(part).stem.replace("_", " ")) for part in path.split("/") if part]
    if anchor:
        addresses = [f"{parts[-1] if parts else page}#{slug(anchor)}"]
    else:
        addresses = ["#".join(parts[-2:]), "".join(parts[-1:]), f"#{slug(label)}"]
    return TableLink(tuple(addresses), label, draws=True, keeps_label=True)


def read_html(html: str, expand: Expand = lambda words: [words], page: str = "") -> Text:
    """`expand` reads a format's own macros in the words."""
    reader = _Html(expand, page)
    reader.read(BEFORE_LABEL.sub("<br>", html))
    return marked(tuple(reader.shown)) + as_secret(tuple(reader.secret))


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark").disable(["html_block", "reference", "code"])
    # `<name>` in a cell is a blank to fill in, far more often than it is HTML.
    parser.add_render_rule(
        "html_inline",
        lambda _, tokens, n, *rest: (
            tokens[n].content if _KNOWN_TAG.match(tokens[n].content) else escape(tokens[n].content)
        ),
    )
    return parser


def escape_spoilers(source: str) -> str:
    """At the start of a line, Markdown would take the `>` of `>!spoiler!<` for a quotation."""
    return re.sub(r"(?m)^( *(?:[-*+] +|\d+[.)] +)?)>!(?!\[)", r"\1\\>!", source)


def read_markdown(source: str, expand: Expand = lambda words: [words], page: str = "") -> Text:
    source = re.sub(r"(?<=[\w)])\*(?=\d)", r"\\*", source.strip())  # the star in d6*10
    if not re.search(r"[\n*_`<\[\\&]", source):
        return marked(tuple(expand(source))) if source else ()
    source = BEFORE_LABEL.sub("\n\n", escape_spoilers(source))
    render = _markdown().render if "\n" in source else _markdown().renderInline
    return read_html(render(source), expand, page)
