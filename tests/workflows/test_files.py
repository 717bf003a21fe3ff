"""The workflows and hooks, ours and a new workspace's, as their own tools judge them."""

import os
import re
import subprocess

import pytest
from ruamel.yaml import YAML

from dreadpress.authoring.starter import WORKFLOW, create_workspace
from helpers.programs import PATH, commit, git, program
from helpers.workspaces import ROOT


@pytest.fixture(params=["ours", None, "git+https://example.org/press@v1"])
def workflows(request, tmp_path):
    if request.param != "ours":
        create_workspace(tmp_path, request.param)
    found = sorted((ROOT if request.param == "ours" else tmp_path).glob(".github/workflows/*"))
    assert found
    return found


def run(name, *arguments, cwd=None, **variables):
    environment = os.environ | {"PATH": PATH} | variables
    command = [program(name), *arguments]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_our_workflow_is_the_one_that_init_writes(tmp_path):
    create_workspace(tmp_path, ".")
    assert (ROOT / WORKFLOW).read_text("utf-8") == (tmp_path / WORKFLOW).read_text("utf-8")
    template = ".github/pull_request_template.md"
    assert (ROOT / template).read_text("utf-8").startswith((tmp_path / template).read_text("utf-8"))


@pytest.mark.slow
def test_actionlint_passes(workflows):
    assert run("actionlint", "-shellcheck", program("shellcheck"), *workflows) == (0, "")


@pytest.mark.slow
def test_zizmor_passes_at_its_strictest(workflows):
    status, said = run(
        "zizmor", "--offline", "--persona=auditor", "--strict-collection", *workflows
    )
    assert status == 0, said


def test_a_job_that_can_write_never_meets_the_repository(workflows):
    for path in workflows:
        workflow = YAML(typ="safe").load(path)
        assert set(workflow["on"]) == {"pull_request", "push"}
        assert not re.search(r"\$\{\{[^}]*\b(secrets|vars)\b", path.read_text("utf-8"))
        for job in workflow["jobs"].values():
            assert job["timeout-minutes"]
            assert not any("${{" in step.get("run", "") for step in job["steps"])
            if job["permissions"] != {"contents": "read"}:
                assert re.search(r"github.ref == 'refs/heads/main'|ref_type == 'tag'", job["if"])
                assert not re.search("checkout|dreadpress|pip", str(job["steps"]))


@pytest.mark.slow
def test_the_hook_definitions_are_valid(tmp_path):
    manifest = ROOT / ".pre-commit-hooks.yaml"
    assert run("pre-commit", "validate-manifest", manifest, PRE_COMMIT_HOME=tmp_path) == (0, "")


@pytest.mark.slow
def test_a_new_workspace_s_hook_notices_a_deleted_table(tmp_path):
    program("dreadpress")
    create_workspace(folder := tmp_path / "demo")
    commit(folder)
    status, said = run("pre-commit", "run", cwd=folder, PRE_COMMIT_HOME=tmp_path / "cache")
    assert status == 0 and "Passed" in said, said
    git(folder, "rm", "content/demo/tables/names.yaml")
    status, said = run("pre-commit", "run", cwd=folder, PRE_COMMIT_HOME=tmp_path / "cache")
    assert status == 1 and "`names`" in said, said
