"""A players' copy as one page that needs no other file, to be shown or sent."""

import json
from base64 import b64encode

from markupsafe import Markup

from dreadpress.document.context import Context
from dreadpress.document.nodes import Node, nodes
from dreadpress.document.site.copies import Copy
from dreadpress.outputs import fonts
from dreadpress.outputs.scaling import for_screens
from dreadpress.outputs.site.styles import theme_styles
from dreadpress.outputs.templates import rendered
from dreadpress.views.shapes.scenarios import ScenarioView
from dreadpress.writers.html import HtmlWriter


class _CopyWriter(HtmlWriter):
    """Its pictures are within it, and its links lead nowhere."""

    def __init__(self, scenario: ScenarioView, c: Context) -> None:
        super().__init__(c.say)
        self._pictures = {each.path: each for each in scenario.pictures}

    def address(self, link: Node) -> str | None:
        if link.kind != "picture":
            return None
        picture = self._pictures[link.target]
        return f"data:{picture.media_type};base64,{b64encode(for_screens(picture)).decode()}"


def copy_path(copy: Copy) -> str:
    return f"assets/copies/{copy.anchor.replace('#', '/')}.js"


def copy_script(copy: Copy, scenario: ScenarioView, c: Context) -> bytes:
    """A page that is opened from disk can read another only from a script."""
    html = rendered(
        "site/copy.html.j2",
        title=copy.name(c),
        language=c.edition.packs[scenario.pack].language,
        properties=Markup.escape(fonts.theme_properties(c.theme) + fonts.word_properties(c.say)),
        main=_CopyWriter(scenario, c).write(nodes(copy.body(c))),
        font_faces="",
        styles=Markup("".join(theme_styles(c.theme).values())),
    )
    detail = json.dumps({"anchor": copy.anchor, "html": html})
    return f'dispatchEvent(new CustomEvent("dreadpress-copy", {{detail: {detail}}}));\n'.encode()
