"""Follows a page of the manual as its reader would, block by block."""

import os
import re
import shlex
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from dreadpress.cli import main
from helpers.programs import git


def blocks(page):
    return re.findall(r"```(\w*)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def follow(page):
    """The current folder is a workspace with the pack `house`, which is where a bare name lies."""
    for language, text in blocks(page):
        if language == "yaml":
            (path := _file(text)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif language in ("markdown", "css"):
            Path(text.split()[1]).write_text(text, encoding="utf-8")
        elif language == "diff":
            _change(_file(text), text.splitlines(keepends=True)[1:])
        elif language == "console":
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
                _type(command, shown)
        elif language == "python":
            with chdir(".."):  # outside any workspace
                exec(text, {})
        else:
            assert language in ("text", "js"), f"nothing runs a block of {language}"


def _file(text):
    name, _, beside = text.splitlines()[0].removeprefix("# ").partition(", beside ")
    return Path(name if beside or name.startswith("content/") else f"content/house/{name}")


def _change(path, lines):
    old, new = ("".join(line[1:] for line in lines if line[0] == mark) for mark in "-+")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def _type(command, shown):
    name, *arguments = shlex.split(command)
    if name == "cd":
        os.chdir(*arguments)
    elif name == "git":
        git(Path.cwd(), *arguments)
    else:
        assert name == "dreadpress"
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
        assert re.fullmatch(pattern, result.output, re.DOTALL), f"{command}\n{result.output}"
        assert result.exit_code == ("error [" in shown), result.output
