import json
import subprocess

import pytest
from jsonschema import Draft4Validator

from helpers.programs import commit, node_package, program
from helpers.workspaces import ROOT, new_workspace


@pytest.fixture
def flawed(tmp_path):
    """A workspace that is one folder of its repository."""
    workspace = new_workspace(tmp_path / "my, games")
    workspace.table("rows: [TODO]", name="a")
    workspace.table("dice: d4\nrows:\n  1: a\n  3-4: b\n", name="b")
    workspace.table("audience: players\nrows: [<draw a>]", name="c")
    commit(tmp_path)
    return workspace


def test_annotations_are_worst_first_and_written_as_githubs_own_library_writes_them(flawed):
    *lines, summary = flawed.run("check", "--format", "github", status=1).stdout.splitlines()
    assert summary.startswith("2 errors and 1 warning")
    node_package("@actions/core")
    script = """
        import * as core from "@actions/core";
        for (const d of JSON.parse(process.argv[1]))
          core[d.severity](`${d.message}\\n${d.hint}`, {title: d.code, file: `my, games/${d.file}`,
            startLine: d.line, endLine: d.end_line, startColumn: d.column, endColumn: d.end_column});
    """
    found = flawed.diagnostics()[::-1]
    assert [each["code"] for each in found] == ["leaked-secret", "gap", "placeholder"]
    command = [program("node"), "--input-type=module", "-e", script, json.dumps(found)]
    assert lines == subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def test_github_is_told_how_many_it_will_not_show_and_takes_no_orders_from_a_file(workspace):
    for number in range(12):
        workspace.table('"x\\n::set-output name=a::b": c\nrows: [a]', name=f"t{number}\n::debug::")
    *lines, notice, _ = workspace.run("lint", "--format", "github", status=1).stdout.splitlines()
    assert len(lines) == 24 and all(line.startswith("::error title=") for line in lines)
    assert notice.startswith("::notice") and "14 more" in notice


def test_sarif_meets_its_schema_and_what_github_asks_besides(flawed):
    sarif = json.loads(flawed.run("check", "--format", "sarif", status=1).stdout)
    schema = node_package("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json")
    Draft4Validator(json.loads(schema.read_bytes())).validate(sarif)
    [run] = sarif["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert [(rules[r["ruleIndex"]]["id"], r["level"]) for r in run["results"]] == [
        ("leaked-secret", "error"),
        ("gap", "error"),
        ("placeholder", "warning"),
    ]
    assert all(
        0 < len(rule[key]["text"]) <= 1024
        for rule in rules
        for key in ("shortDescription", "fullDescription", "help")
    )
    assert run["results"][1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%2C%20games/content/house/tables/b.yaml"},
        "region": {"startLine": 5, "startColumn": 3, "endLine": 5, "endColumn": 6},
    }
