import re

import pytest

from dreadpress.diagnostics.explanations import explanations
from helpers.workspaces import ROOT

SHOWN = {code: each for code, each in explanations().items() if each.file}


def write(workspace, explanation, text):
    for name, beside in explanation.beside.items():
        workspace.write(name, beside)
    workspace.write(explanation.file, text.encode())


@pytest.mark.parametrize("code", SHOWN)
def test_the_wrong_example_gives_its_diagnostic_and_no_other(workspace, code):
    write(workspace, SHOWN[code], SHOWN[code].wrong)
    found = workspace.only(code)
    assert found["hint"]
    assert not re.search(r"schema|propert|\$ref|Traceback|None", found["message"] + found["hint"])
    if found["severity"] == "warning" and code not in workspace.codes("lint"):
        # What only `check` looks for can be allowed, and `lint` does not call that needless.
        allowed = f"# dreadpress: allow {code} because it is meant\n{SHOWN[code].wrong}"
        write(workspace, SHOWN[code], allowed)
        assert workspace.codes("lint") == []


@pytest.mark.parametrize("code", SHOWN)
def test_the_right_example_is_clean(workspace, code):
    write(workspace, SHOWN[code], SHOWN[code].right)
    assert workspace.diagnostics() == []


def test_the_catalog_and_the_compiler_have_the_same_codes():
    source = "\n".join(p.read_text(encoding="utf-8") for p in (ROOT / "compiler").rglob("*.py"))
    raised = re.findall(
        r'(?:\.error|\.warning|Refusal|Unavailable|Diagnostic|Misprint)\(\s*"([a-z0-9-]+)"', source
    )
    assert set(raised) <= set(explanations())
    assert [code for code in explanations() if f'"{code}"' not in source] == []


def test_explain_shows_both_examples(nowhere):
    shown = nowhere.run("explain", "gap").stdout
    assert "1: Locked" in shown and "1-2: Locked" in shown
    assert "`gap`" in nowhere.run("explain", "gapp", status=2).stderr
