"""Rewrites what pandoc, Homebrewery and Obsidian put around tables. Lines keep their places."""

import re

from dreadpress.importers.markdown.pandoc_tables import table_at
from dreadpress.importers.secret_headings import is_secret_heading

_FENCE = re.compile(r"[> ]*(`{3,}(?!.*`)|~{3,}(?!.*~))")
_LAYOUT = re.compile(
    r"\\(?:page|column|newpage)(?:break)?|:+|\}\}|\{\{pageNumber.*|\{\{footnote .*"
)
_OPENING = re.compile(r"\{\{([^\s{}]*)|:{3,} *(\{[^{}]*\}|[\w-]+) *:*")
_SPAN = re.compile(r"\{\{([^\s{}]+) ([^{}]*)\}\}")
_BLOCK_ID = re.compile(r"[> ]*\^([\w-]+) *")


def plain_markdown(text: str) -> tuple[str, dict[int, str]]:
    """CommonMark with pipe tables, and the names that Obsidian gives blocks, by their lines."""
    source = list(enumerate(text.split("\n"), 1))
    lines: list[str] = []
    block_ids, fence, at = {}, "", 0
    while at < len(source):
        line = source[at][1]
        if fence or _FENCE.match(line):
            mark = found[1] if (found := _FENCE.match(line)) else ""
            fence = "" if fence and mark.startswith(fence) else fence or mark
        elif table := table_at(source, at):
            rows, at = table
            lines += [row for _, row in rows]
            lines += [""] * (at - len(lines))
            continue
        elif found := _BLOCK_ID.fullmatch(line):
            block_ids[len(lines) + 1], line = found[1], ""
        else:
            line = _without_layout(line)
            if not line:  # so that a table of pandoc's may start below it
                source[at] = (at + 1, "")
        lines.append(line)
        at += 1
    return "\n".join(lines), block_ids


def _hides(names: str) -> bool:
    return is_secret_heading(re.sub(r"\W", " ", names))


def _without_layout(line: str) -> str:
    if _LAYOUT.fullmatch(line.strip()):
        return ""
    if found := _OPENING.fullmatch(line.strip()):
        return "GM:" if _hides(found[1] or found[2] or "") else ""
    line = _SPAN.sub(lambda span: f"<!-- {span[2]} -->" if _hides(span[1]) else span[2], line)
    return re.sub(r"(?<=\|) *\}\} *$", "", line)
