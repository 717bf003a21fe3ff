"""The site's engine, run in Node."""

import json
import subprocess

from dreadpress.outputs.data_packs import data_pack
from dreadpress.outputs.site.data import catalogues
from dreadpress.outputs.site.scripts import ENGINE, joined_scripts
from helpers.programs import program


def in_node(script, *arguments, kind="commonjs"):
    """What it prints, as JSON."""
    command = [program("node"), f"--input-type={kind}", "-", *map(str, arguments)]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def in_engine(edition, function, argument):
    """Calls a function that can see all of the engine's own names."""
    packs = [data_pack(pack, edition) for pack in edition.packs.values()]
    return in_node(
        joined_scripts(("words", "library", *ENGINE, "module/load"))
        + f"engineFor({json.dumps(packs)}, {json.dumps(catalogues(edition))});"
        + f"console.log(JSON.stringify(({function})({json.dumps(argument)})));"
    )


def with_module(built, body):
    """Runs statements against a built edition's `dreadpress.mjs`, and gives what they return."""
    return in_node(
        f"""
        import {{ readFileSync }} from "node:fs";
        import {{ load }} from {json.dumps((built / "js/dreadpress.mjs").as_uri())};
        const read = (path) => JSON.parse(readFileSync(`${{process.argv[2]}}/json/${{path}}`));
        const packs = read("packs.index.json").packs.map((pack) => read(pack.path));
        const engine = load(packs);
        const refusal = (work) => {{ try {{ work(); }} catch (error) {{ return error.message; }} }};
        console.log(JSON.stringify((() => {{ {body} }})()));
        """,
        built,
        kind="module",
    )
