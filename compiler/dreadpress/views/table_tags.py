"""How a tag that names a table reads when it is not rolled, and what it asks for."""

from dreadpress.language.prose import ONCE, DrawTag, SeeTag
from dreadpress.model.library import Library
from dreadpress.model.links import see_words
from dreadpress.model.tables import Table
from dreadpress.views import Json
from dreadpress.views.trees import expression_tree


def label_for(library: Library, tag: DrawTag | SeeTag) -> str:
    table = library.items.get(tag.target)
    if not isinstance(table, Table):
        return tag.label
    say = library.labels(table.id)
    if isinstance(tag, SeeTag):
        return say("rules.same", table=tag.label) if tag.recalls else see_words(library, tag)
    how = []
    if tag.count != ONCE:
        key = "different" if tag.different else "times"
        how.append(say(f"rules.drawing.{key}", count=tag.count.written))
    if tag.using:
        how.append(say("rules.drawing.using", dice=tag.using.written))
    if tag.column and (place := table.column(tag.column)) is not None:
        how.append(say("rules.drawing.column", name=table.columns[place]))
    return say("rules.drawing.of", table=tag.label, how=", ".join(how)) if how else tag.label


def asked_by(library: Library, tag: DrawTag | SeeTag) -> dict[str, Json]:
    table = library.items.get(tag.target)
    asks: dict[str, Json] = {}
    if not isinstance(table, Table):
        return asks
    if isinstance(tag, SeeTag):
        return {"same": True} if tag.recalls else {"row": tag.row} if table.row(tag.row) else {}
    if tag.count != ONCE:
        number: Json = {"type": "number", "value": tag.count.most}
        asks["times"] = expression_tree(tag.count.dice) or number
    if tag.different:
        asks["different"] = True
    if tag.using:
        asks["with"] = expression_tree(tag.using.dice)
    if tag.column:
        asks["column"] = table.column(tag.column)
    return asks
