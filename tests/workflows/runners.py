"""Runs a workflow's scripts as GitHub would. Nothing is installed, and no action is run."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from ruamel.yaml import YAML

from dreadpress.authoring.starter import WORKFLOW
from helpers.programs import program
from helpers.workspaces import ROOT

_COMMANDS = {
    # As an installed command does, this leaves the current folder off Python's path.
    "dreadpress": f'exec "{sys.executable}" -P -m dreadpress "$@"',
    "python3": f'exec "{sys.executable}" "$@"',
    "gh": 'echo "$@" >>"$RUNNER_TEMP/gh"; [ "$2" != view ] || [ -n "$RELEASED" ]',
}


class Runner:
    """One run of the workflow. `artifacts` has the files of each upload, by its name."""

    def __init__(self, folder, ref, **variables):
        self.workflow = YAML(typ="safe").load(ROOT / WORKFLOW)
        self.temp = folder
        (folder / "bin").mkdir(parents=True)
        for name, script in _COMMANDS.items():
            (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / "bin" / name).chmod(0o755)
        _, kind, name = ref.split("/", 2)
        self.context = defaultdict(str)
        self.context["github.ref"] = ref
        self.context["github.ref_type"] = "tag" if kind == "tags" else "branch"
        self.context["github.event_name"] = "pull_request" if kind == "pull" else "push"
        self.environment = os.environ | self.workflow["env"] | variables
        self.environment |= {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(folder),
            "GITHUB_REF_NAME": name,
            "GITHUB_BASE_REF": "main" if kind == "pull" else "",
            "GITHUB_STEP_SUMMARY": str(folder / "summary"),
            "GITHUB_OUTPUT": str(folder / "output"),
        }
        self.artifacts, self.failed, self.log = {}, [], ""

    def read(self, name):
        """What was written to the `summary` or the `output`, or given to `gh`."""
        return (self.temp / name).read_text("utf-8") if (self.temp / name).exists() else ""

    def job(self, name, folder):
        job = self.workflow["jobs"][name]
        if not self._holds(job.get("if")):
            return
        for step in job["steps"]:
            if not self._holds(step.get("if")):
                continue
            if step.get("id") == "install":
                self.context["steps.install.outcome"] = "success"
            elif "run" in step:
                self._script(step, folder)
            elif "/upload-" in step["uses"]:
                top = Path(step["with"]["path"].replace("${{ runner.temp }}", str(self.temp)))
                self.artifacts[step["with"].get("name", "github-pages")] = {
                    path.relative_to(top).as_posix(): path.read_bytes()
                    for path in top.rglob("*")
                    if path.is_file()
                }
            elif "/download-" in step["uses"]:
                for file, data in self.artifacts[step["with"]["name"]].items():
                    (folder / file).write_bytes(data)

    def _holds(self, condition):
        """Knows only `!cancelled()` and equalities, joined by `&&`."""
        terms = condition.strip("${} ").split(" && ") if condition else []
        if "!cancelled()" in terms:
            terms.remove("!cancelled()")
        elif self.failed:
            return False
        pairs = [re.fullmatch(r"([\w.]+) == '(.*)'", term).groups() for term in terms]
        return all(self.context[name] == value for name, value in pairs)

    def _script(self, step, folder):
        (self.temp / "output").write_text("")
        done = subprocess.run(
            [program("bash"), "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=folder,
            env=self.environment | step.get("env", {}),
            capture_output=True,
            encoding="utf-8",
        )
        self.log += done.stdout + done.stderr
        if done.returncode:
            self.failed.append(step["name"])
        for line in self.read("output").splitlines():
            key, _, value = line.partition("=")
            self.context[f"steps.{step['id']}.outputs.{key}"] = value
