"""Chat commands for Roll20's TableExport script, a file for each pack."""

import re
from collections.abc import Iterator

from dreadpress.document.context import Context
from dreadpress.document.nodes import Node, Nodes, of_kind
from dreadpress.document.secrets import posted, withheld
from dreadpress.document.tables import row_body
from dreadpress.outputs import File, Request
from dreadpress.outputs.exports.bundles import about_line, bundles, credit_line
from dreadpress.outputs.exports.losses import note_losses
from dreadpress.outputs.exports.shares import shares
from dreadpress.views.shapes.packs import Edition
from dreadpress.views.shapes.tables import TableView
from dreadpress.writers.plain import PlainWriter

_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}
# The chat would run these, and the script has no escape for them. A word joiner parts them unseen.
_LIVE = re.compile(r"[@%?&](?=\{)|#(?=\S)|<(?=[\w/!%])")


def files(edition: Edition, request: Request) -> Iterator[File]:
    for bundle in (each for each in bundles(edition, request) if each.tables):
        c = bundle.context
        commands = "".join(
            f"{line}\n" for table in bundle.tables for line in _commands(table, c, request)
        )
        notice = "".join(f"{credit_line(pack)}\n" for pack in bundle.packs)
        about = "".join(f"{_name(each.id)}\n{about_line(each, c)}\n\n" for each in bundle.tables)
        files = {"txt": commands, "credits.txt": notice, "about.txt": about}
        if secrets := "\n".join(filter(None, (_secrets(table, c) for table in bundle.tables))):
            files["secrets.txt"] = secrets
        for ending, text in files.items():
            yield File(f"{bundle.pack.id}.{ending}", text.encode(), bundle.pack.id, bundle.holds)


def _name(table_id: str) -> str:
    return table_id.replace("/", "_")


def _line(blocks: Nodes, c: Context) -> str:
    def tag(node: Node) -> str:
        if node.kind != "draw":
            return node.text
        name = _name(node.target)
        return c.say(
            "page.roll_on", table=c.say.headed(name, node.text) if node.get("asks") else name
        )

    return PlainWriter(c.say, tag).write(blocks)


def _secrets(table: TableView, c: Context) -> str:
    """Each row that has a secret, in full, so that the GM can find it by what was rolled."""
    rows = (blocks for blocks in (row_body(row, c) for row in table.rows) if withheld(blocks))
    lines = "".join(f"- {_line(blocks, c)}\n" for blocks in rows)
    return f"{_name(table.id)}\n{lines}" if lines else ""


def _commands(table: TableView, c: Context, request: Request) -> Iterator[str]:
    note_losses(table, request)
    everything = [block for row in table.rows for block in row_body(row, c)]
    if any(of_kind(everything, "draw")) or any(of_kind(everything, "dice")):
        request.lose(table, "cannot roll the draws and dice in a row's text")
    yield f"!import-table --{_name(table.id)} --{'show' if table.for_players else 'hide'}"
    for share in shares(table):
        text = _line(posted(block for row in share.rows for block in row_body(row, c)), c)
        text = _LIVE.sub("\\g<0>\u2060", " ".join(text.split()))
        text = re.sub(r"[\[\]]|--", lambda found: _ESCAPES[found[0]], text)
        yield f"!import-table-item --{_name(table.id)} --{text} --{share.weight} --"
