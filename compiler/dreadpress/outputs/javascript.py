"""The site's engine as a module for other front ends, with its types."""

import json
import re
from collections.abc import Iterator

from dreadpress import bundled
from dreadpress.outputs import File, Request
from dreadpress.outputs.site.data import catalogues
from dreadpress.outputs.site.scripts import ENGINE, SCRIPTS, joined_scripts
from dreadpress.outputs.typescript import declarations
from dreadpress.views.shapes.packs import Edition

_MODULE = """\
// The engine of a Dreadpress site, under the MIT licence. dreadpress.d.mts says how to use it.

const CATALOGUES = {catalogues};

// The site's scripts stand within `load`, so that each call has a library of its own.
export function load(packs) {{
{scripts}
return engineFor(packs, CATALOGUES);
}}
"""


def files(edition: Edition, request: Request) -> Iterator[File]:
    scripts = joined_scripts(("words", "library", *ENGINE, "module/load"))
    module = _MODULE.format(catalogues=json.dumps(catalogues(edition)), scripts=scripts)
    yield File("dreadpress.mjs", module.encode())
    yield File("dreadpress.d.mts", _types().encode())


def _types() -> str:
    schema = json.loads((bundled.SCHEMAS / "data-pack.schema.json").read_bytes())
    own = (SCRIPTS / f"{name}.d.ts" for name in ("module/load", "engine/results"))
    written = "\n".join(each.read_text(encoding="utf-8") for each in own)
    return "\n".join(
        [
            "/** Takes parsed data packs of one edition, with all that they require. */",
            "export function load(packs: Iterable<DataPack> | DataPack): Engine;\n",
            re.sub(r"^type ", "export type ", written, flags=re.MULTILINE),
            declarations(schema, "DataPack"),
        ]
    )
