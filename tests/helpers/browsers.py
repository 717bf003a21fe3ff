"""Headless Chromium, and `dreadpress serve` as a process of its own."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def launch():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def serving(root, port=0, environment=None):
    """Gives the address of the GM's edition, once the first build is done."""
    command = [sys.executable, "-m", "dreadpress", "-C", str(root), "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            found = re.search(r"http://\S+", process.stdout.readline())
            assert found, "serve stopped before it gave an address"
            yield found[0]
        finally:
            process.terminate()
