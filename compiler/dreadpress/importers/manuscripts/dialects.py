"""Rewrites the lines that only Obsidian, Homebrewery or pandoc would read, as CommonMark."""

import re
from collections.abc import Iterator
from html import escape

from dreadpress.importers.markdown.pandoc_tables import table_at
from dreadpress.importers.sizes import check_depth

Line = tuple[int, str]  # its number in the manuscript, and its text

# `{#id .class key="value"}`, Jekyll's `{: .class}`, and Homebrewery's `{width:100px}`.
_ATTRIBUTE = r"""(?:[.#][\w:-]+|[\w-]+=(?:"[^"\n]*"|[^\s{}"]+)|[\w-]+:(?:"[^"\n]*"|[^\s{},"]+)|-)"""
ATTRIBUTES = rf"\{{(?::[^{{}}\n]*|{_ATTRIBUTE}(?:[ ,\n]+(?:{_ATTRIBUTE}|\w+\b))*+ ?)\}}"
_FENCE = re.compile(r"[> ]*(`{3,}(?!.*`)|~{3,}(?!.*~)) *(\S*)")
_LAYOUT = re.compile(
    r"\\(?:page|column|newpage|pagebreak|clearpage|columnbreak|tableofcontents)(?:break)?(?:\{.*\})?"
    rf"|:{{1,2}}|{ATTRIBUTES}|\[\[?_?TOC_?\]?\]|\^[\w-]+"
    r"|\{\{(?:pageNumber\b[^{}]*|\w+Cover|(?:reset|skip)Counting)\}\}"
)
_DIV = re.compile(r":{3,} *(?:\{([^{}]*)\}|([\w-]+))? *(.*?):*")
_MUSTACHE = re.compile(r"""\{\{((?:"[^"]*"|[^\s{}"])*+)( [^{}]*)?""")
_LONE_TAGS = re.compile(r"(?:</?(?:div|details|aside|section|center)\b[^<>]*> *)+", re.I)
_SUMMARY = re.compile(r"(?:<details[^<>]*> *)?<summary>.*</summary>", re.I)
_CALLOUT = re.compile(r"((?:> *)+)\[![\w -]+[|\]].*")
_COMMENT_MARK = re.compile(r"`[^`]+`|\\.|(?<![\d%])%%|<!--")
_CODE = re.compile(r"(?is)<(style|script)\b[^<>]*>(?:(?!<\1\b).)*?</\1>")


def plain_lines(text: str, first: int, margins: list[str]) -> list[Line]:
    """`margins` gains the words of running heads and feet."""
    text = _CODE.sub(lambda found: "\n" * found[0].count("\n"), text)
    return list(_Rewriter(list(enumerate(text.split("\n"), first)), margins).lines())


def _apart(number: int, html: str) -> list[Line]:
    """Markdown goes on being read after HTML that has an empty line on each side."""
    return [(number, ""), (number, html), (number, "")]


class _Rewriter:
    def __init__(self, source: list[Line], margins: list[str]) -> None:
        self.source, self.margins = source, margins
        self.at = 0
        self.opened: list[str] = []  # what closes each open block

    def lines(self) -> Iterator[Line]:
        while self.at < len(self.source):
            number, line = self.source[self.at]
            if found := _FENCE.match(line):
                yield from self._fenced(found)
            elif table := table_at(self.source, self.at):
                rows, self.at = table
                yield from [(number, ""), *rows, (number, "")]
            else:
                self.at += 1
                yield from self._commented(number, line)

    def _fenced(self, opening: re.Match[str]) -> Iterator[Line]:
        start, self.at = self.at, self.at + 1
        while self.at < len(self.source):
            self.at += 1
            if self.source[self.at - 1][1].lstrip("> ").startswith(opening[1]):
                break
        if opening[2] != "css":  # Homebrewery's styles
            yield from self.source[start : self.at]

    def _commented(self, number: int, line: str) -> Iterator[Line]:
        """A comment that runs over several lines is a secret block, whatever it holds."""
        closing = next((each for each in self.opened if each in ("%%", "-->")), "")
        if closing and closing in line:
            inside, _, line = line.partition(closing)
            yield from self._line(number, inside)
            yield from self._close(number, closing)
        elif closing:
            yield from self._line(number, line)
            return
        at = 0
        while found := _COMMENT_MARK.search(line, at):
            at, closing = found.end(), {"%%": "%%", "<!--": "-->"}.get(found[0], "")
            if closing and (end := line.find(closing, at)) >= 0:
                at = end + len(closing)
            elif closing:
                yield from self._line(number, line[: found.start()])
                yield from self._open(number, closing, "secret")
                line = line[at:].lstrip()
                break
        yield from self._line(number, line)

    def _open(self, number: int, closing: str, names: str) -> list[Line]:
        self.opened.append(closing)
        check_depth(len(self.opened))
        return _apart(number, f'<div class="{escape(names)}">')

    def _close(self, number: int, closing: str) -> list[Line]:
        depth = self.opened[::-1].index(closing) + 1
        del self.opened[-depth:]
        return _apart(number, "</div>" * depth)

    def _line(self, number: int, line: str) -> list[Line]:
        bare, innermost = line.strip(), "".join(self.opened[-1:])
        if _LAYOUT.fullmatch(bare):
            return [(number, "")]
        if found := re.fullmatch(r"\{\{footnote ([^{}]*)\}\}", bare):
            self.margins.append(found[1])
            return [(number, "")]
        if found := _DIV.fullmatch(bare):
            if not (found[1] or found[2] or found[3]):
                return self._close(number, ":::") if innermost == ":::" else [(number, "")]
            names, title = found[1] or found[2] or "", found[3].strip("[] ")
            if titled := re.search(r'title="([^"]*)"', names):
                names, title = names.replace(titled[0], ""), f"{titled[1]} {title}".strip()
            return [*self._open(number, ":::", names), *_apart(number, title and f"##### {title}")]
        if found := _MUSTACHE.fullmatch(bare):
            names = re.sub(r"\bquote\b", "epigraph", re.sub(r"[\w-]+:[^,]*", "", found[1]))
            return [*self._open(number, "}}", names), (number, (found[2] or "").strip())]
        if innermost == "}}" and bare.endswith("}}") and bare.count("}}") > bare.count("{{"):
            return [(number, line.rstrip()[:-2]), *self._close(number, "}}")]
        if _LONE_TAGS.fullmatch(bare) or _SUMMARY.fullmatch(bare):
            return _apart(number, bare)
        if found := _CALLOUT.fullmatch(bare):
            return [(number, line), (number, line[: line.index("[!")])]
        return [(number, _within_line(line))]


def _within_line(line: str) -> str:
    if line.startswith("| ") and line.count("|") == 1:  # pandoc's verse
        return f"{line[2:]}  "
    if " :: " in line:  # Homebrewery's stat lines
        return line.replace(" :: ", " ", 1).rstrip() + "  "
    if found := re.match(r" *\[(?://|comment)\]: *(?:#|<>) *[(\"](.*)[)\"] *$", line):
        return f"%%{found[1]}%%"
    line = re.sub(
        "^([ >]*(?:#{1,6}|[-*+>]|[0-9]+[.)]))\xa0", r"\1 ", line
    )  # as pasted from the web
    line = re.sub(r"^(#{2,6})(?=[^\W\d])", r"\1 ", line)
    line = re.sub(
        r"^( *[-*+] +)\[([ xX])\] ", lambda m: m[1] + ("☐ " if m[2] == " " else "☑ "), line
    )
    return re.sub(r" \^(?=[a-z]*\d)[a-z\d]{6}$", "", line)  # Obsidian's name for a block
