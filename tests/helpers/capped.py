"""Runs a command in a process that the system ends if it takes too much memory or time."""

import os
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

MEMORY = 2**30
SECONDS = 15  # of the processor's own time, which a busy machine does not use up

# Each process is a copy of one that has imported these.
_PROCESSES = get_context("forkserver")
_PROCESSES.set_forkserver_preload([
    "dreadpress.authoring.importing.tables",
    "dreadpress.authoring.importing.scenarios",
    "dreadpress.cli",
    "dreadpress.compilation.compile",
    "dreadpress.importers.manuscripts.word_tables",
    "dreadpress.importers.sheets.xlsx",
    "dreadpress.loading.images.svg_visibility",
    "dreadpress.loading.styles.font_sanitiser",
    "pytest",
    "click.testing",
])  # fmt: skip


def run_capped(workspace, *words):
    """Its exit status and its output. It runs in the pack's folder."""
    with ProcessPoolExecutor(1, _PROCESSES) as process:
        return process.submit(_run, workspace, words, os.environ["DREADPRESS_CACHE"]).result()


def _run(workspace, words, cache):
    os.environ["DREADPRESS_CACHE"] = cache
    os.chdir(workspace.root / "content/house")
    if sys.platform == "linux":  # macOS has no such cap
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    result = workspace.run(*words, status=None)
    return result.exit_code, result.output
