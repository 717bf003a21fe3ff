"""Lowers the cells of a table that has columns."""

from dreadpress.diagnostics import Span
from dreadpress.diagnostics.phrases import counted
from dreadpress.language.prose import Piece, Prose, Styled, flatten, without_secrets
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields, is_whole
from dreadpress.model.items import slug
from dreadpress.source.tree import Scalar, Sequence


def column_names(fields: Fields, linker: Linker) -> tuple[str, ...]:
    names = fields.texts("columns")
    linker.note_names(fields.scalars("columns"))
    if len({slug(name) or name for name in names}) < len(names):
        message, hint = "two of these columns have the same name", "Give each its own."
        linker.report.error("bad-columns", fields.where("columns"), message, hint)
    if fields.flag("roll_each") and "columns" not in fields:
        message = "`roll_each` gives each column its own roll, but there are no columns"
        hint = "Name them, and make each row a list of cells:\ncolumns: [Use, Builder]"
        linker.report.error("bad-columns", fields.where("roll_each"), message, hint)
    return names


def check_rolled_apart(row: Fields, linker: Linker) -> None:
    for key in (each for each in ("name", "again", "do") if each in row):
        message = f"`{key}` is for a whole row, but with `roll_each` no row comes up whole"
        linker.report.error("bad-columns", row.where(key), message, "Remove one of the two.")


def cells_of(
    row: Fields, span: Span, columns: tuple[str, ...], linker: Linker
) -> tuple[Prose, ...]:
    """One for each column, or none if the row has no text."""
    node = row.get("text")
    if node is None or not is_whole(node):
        return ()
    typed = node.items if isinstance(node, Sequence) else [node]
    cells = [each for each in typed if isinstance(each, Scalar)]
    if len(cells) < len(typed):
        message = "a cell of this row is not text"
        hint = "If it holds a colon or starts with a bracket, put it in quotes."
    elif len(cells) != len(columns):
        message = (
            f"this row has {counted(len(cells), 'cell')}, "
            f"and the table has {counted(len(columns), 'column')}"
        )
        hint = (
            f"Write it as [{', '.join(columns)}]. "
            'Put a cell in quotes if it holds a comma, and write "" for an empty one.'
        )
    else:
        return tuple(linker.prose(each) if each.text.strip() else () for each in cells)
    linker.report.error("bad-columns", span, message, hint)
    return ()


def in_one_text(cells: tuple[Prose, ...], columns: tuple[str, ...], linker: Linker) -> Prose:
    """Each cell after its heading, run together as far as their paragraphs allow."""
    blocks: list[Piece] = []
    line: list[Piece] = []
    for name, cell in zip(columns, cells, strict=False):
        if not without_secrets(cell):
            blocks += cell
            continue
        first, *rest = cell
        if line:
            is_ended = flatten(line).endswith((".", "!", "?"))
            line.append(" " if is_ended else linker.say("mark.semicolon"))
        if isinstance(first, Styled) and first.style == "paragraph":
            line += linker.say.pieces("rules.named", name=name, value=first.children)
        else:
            line.append(linker.say("page.label", label=name))
            rest = list(cell)
        if rest:
            blocks += [Styled("paragraph", tuple(line)), *rest]
            line = []
    return (*blocks, Styled("paragraph", tuple(line))) if line else tuple(blocks)
