"""An item's content warnings, above its text or on its cover."""

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, field
from dreadpress.views.shapes.common import ItemView


def warnings(item: ItemView, c: Context) -> Content:
    listed = c.say.warnings(item.warnings)
    return field(c.say("page.warnings"), listed, role="warnings", derived=True)


def cover_warnings(item: ItemView, c: Context) -> Content:
    """Its own warnings, even if there are none, and then those of all that it uses."""
    own, inherited = item.warnings[: item.own_warnings], item.warnings[item.own_warnings :]
    none = c.say("page.no_warnings_of_its_own" if inherited else "page.no_warnings")
    lines = {
        "page.warnings": c.say.warnings(own) or none,
        "page.inherited": c.say.warnings(inherited),
    }
    return [field(c.say(key), words, role="warnings", derived=True) for key, words in lines.items()]
