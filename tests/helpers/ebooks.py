"""Reads EPUB and Markdown books as their own programs would."""

import re
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import cmarkgfm
from cmarkgfm.cmark import Options

from helpers.programs import program

EBOOKS = ("epub", "markdown")


def epub_parts(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name.removeprefix("EPUB/"): archive.read(name) for name in archive.namelist()}


def epub_html(data):
    """The bodies of its pages, in order."""
    pages = (v.decode() for k, v in epub_parts(data).items() if re.match(r"cover\.x|chapter-", k))
    return "".join(re.search(r"(?s)<body>(.*)</body>", each)[1] for each in pages)


def unpacked(files):
    """With each EPUB as its parts and their names, so that a search can see into it."""

    def opened(data):
        return b"\n".join(name.encode() + part for name, part in epub_parts(data).items())

    return {name: opened(data) if name.endswith(".epub") else data for name, data in files.items()}


def on_github(markdown):
    """By GitHub's own parser, which here lets all HTML through."""
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    return cmarkgfm.github_flavored_markdown_to_html(markdown, options)


def assert_conforms(path):
    """Debian's command is a jar, which not every kernel is set up to start."""
    checker = Path(program("epubcheck")).resolve()
    java = [program("java"), "-XX:TieredStopAtLevel=1", "-jar"] if checker.suffix == ".jar" else []
    ran = subprocess.run([*java, checker, "--failonwarnings", path], capture_output=True, text=True)
    assert ran.returncode == 0 and "No errors or warnings" in ran.stdout, ran.stdout + ran.stderr
