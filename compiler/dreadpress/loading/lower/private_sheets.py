"""Lowers a scenario's `private_sheets`."""

from collections.abc import Iterator

from dreadpress.diagnostics import Refusal
from dreadpress.language.prose import SeeTag
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.validate.fields import Fields, line_of
from dreadpress.loading.validate.placeholders import is_placeholder
from dreadpress.model.scenarios import PrivateSheet

_ITEMS = ("guide", "roll", "aid", "table", "madness", "mutation", "term", "condition")


def lower_private_sheets(scenario: Fields, linker: Linker) -> tuple[PrivateSheet, ...]:
    """The linker must know the scenario's parts."""
    sheets = [Fields(node) for node in scenario.nodes("private_sheets")]
    linker.note_names(each.scalar("name") for each in sheets)
    return tuple(
        PrivateSheet(
            each.text("name"),
            each.where("name"),
            tuple(_named(each, "show", linker)),
            tuple(_named(each, "show_with_secrets", linker)),
        )
        for each in sheets
    )


def _named(sheet: Fields, key: str, linker: Linker) -> Iterator[SeeTag]:
    """As in `<see>`, a part of the scenario is meant before an item of the same name."""
    for name in (each for each in sheet.scalars(key) if not is_placeholder(each)):
        written = line_of(name)
        with linker.report.catching(name.span):
            part = None if written in linker.tables else linker.part(written, name.span)
            if key == "show_with_secrets" and not part:
                hint = "Name one by its id, name or heading. A guide or a table goes under `show`."
                raise Refusal("unknown-id", f"this scenario has no part called `{written}`", hint)
            found = part or linker.find(written, name.span)
            if found and not part and found.kind not in _ITEMS:
                hint = "Name a part of this scenario, or a guide, roll, table, term or aid."
                raise Refusal("wrong-kind", f"a private sheet cannot show `{written}`", hint)
            if found:
                yield SeeTag(found.id, found.title, name.span)
