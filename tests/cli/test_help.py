import shlex
import subprocess

import pytest
from click.testing import CliRunner
from docx import Document

from dreadpress.cli import main
from helpers.programs import PATH, commit, program
from helpers.slow_cases import slow_except
from helpers.workspaces import Workspace

COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}


@pytest.fixture
def demo(nowhere):
    nowhere.run("init", "demo")
    return Workspace(nowhere.root / "demo")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_shows_examples(nowhere, name):
    shown = nowhere.run(name, "--help").stdout
    assert COMMANDS[name].examples
    assert all(f"  dreadpress {each}\n" in shown for each in COMMANDS[name].examples)


@pytest.mark.parametrize("name", slow_except(COMMANDS, "init", "import", "check", "roll", "odds"))
def test_the_examples_work(demo, name, monkeypatch):
    monkeypatch.chdir(demo.root)
    # The preview would go on until it was stopped, and on a port that may be taken.
    monkeypatch.setattr("dreadpress.publishing.watching.saves", lambda root: [set()])
    (demo.root / "omens.csv").write_text("d2,Omen\n1,A bell\n2,Frost\n")
    manuscript = Document()
    manuscript.add_heading("The Mill")
    manuscript.add_paragraph("The wheel still turns.")
    manuscript.save(demo.root / "mill.docx")
    commit(demo.root)
    for example in COMMANDS[name].examples:
        arguments = shlex.split(example) + (["--port=0"] if name == "serve" else [])
        result = CliRunner().invoke(
            main, arguments, input="1 Rain\n2 Hail\n", catch_exceptions=False
        )
        assert result.exit_code == 0, result.output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", "rename review"),
        ("lint --f", "--fix --format"),
        ("-C demo roll so", "sounds"),
        ("-C demo pacing quietus/two-l", "quietus/two-level"),
        ("new scenario x/y --game q", "quietus"),
        ("explain leak", "leaked-secret"),
    ],
)
def test_bash_completes_commands_options_and_ids(demo, typed, offered):
    program("dreadpress")
    script = f"""eval "$(dreadpress completion bash)"
        COMP_WORDS=(dreadpress {typed}); COMP_CWORD={len(typed.split())}
        _dreadpress_completion dreadpress; echo "${{COMPREPLY[@]}}" """
    command = [program("bash"), "-c", f"PATH={shlex.quote(PATH)}; {script}"]
    assert subprocess.check_output(command, cwd=demo.root.parent, text=True).strip() == offered
