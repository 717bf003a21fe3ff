"""A secret panel is kept from players in whatever text it stands."""

import shutil
from pathlib import Path

from dreadpress.language.prose import Styled
from dreadpress.loading.lower.linker import Linker
from helpers.ebooks import unpacked
from helpers.workspaces import Workspace
from reference.built import FORMATS
from reference.keys import SOURCE


def test_a_panel_in_every_text_reaches_no_file_of_the_players(tmp_path, monkeypatch, new_cache):
    new_cache()
    parsed, panel = Linker._parsed, Styled("secret", (Styled("paragraph", ("Wormwood",)),))
    monkeypatch.setattr(Linker, "_parsed", lambda self, scalar: (*parsed(self, scalar), panel))
    workspace = Workspace(shutil.copytree(SOURCE, tmp_path / "workspace"))
    workspace.build(*(each for each in FORMATS if each != "pdf"))
    holding = [
        name for name, data in unpacked(workspace.built()).items() if b"wormwood" in data.lower()
    ]
    assert {"gm/json/fen.json", "gm/epub/fen.epub", "gm/markdown/fen.md"} <= {*holding}
    # One private sheet asks for its secrets.
    assert {Path(name).stem for name in holding if not name.startswith("gm/")} == {"sheet-1"}
    assert "Wormwood" not in workspace.run("show", "fen/wade", "--player").stdout
