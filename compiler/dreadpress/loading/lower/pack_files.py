"""Finds a picture, a font or a stylesheet by the path that a writer gave."""

import os
from pathlib import Path

from dreadpress.diagnostics import Refusal, too_large
from dreadpress.diagnostics.phrases import suggestion
from dreadpress.immutable import immutable
from dreadpress.loading.discover.workspace import paths_under


@immutable
class FileKind:
    """`code` is that of its diagnostics, and `formats` are its `endings` in words."""

    name: str
    code: str
    endings: tuple[str, ...]
    formats: str
    example: str


def find_file(pack: Path, written: str, kind: FileKind, most_bytes: int) -> Path:
    pack = pack.resolve()
    path = Path(os.path.realpath(pack / written.replace("\\", "/")))
    if "://" in written or not path.is_relative_to(pack):
        hint = f"Put a copy in the pack's folder, and write its path from there: `{kind.example}`."
        raise Refusal("outside-pack", f"`{written}` is outside this pack", hint)
    if path.suffix.lower() not in kind.endings:
        raise Refusal(kind.code, f"`{written}` is not a {kind.formats} file", "Save it as one.")
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it takes any name calmly)
        known = [
            each.relative_to(pack).as_posix()
            for each in paths_under(pack)
            if each.suffix.lower() in kind.endings
        ]
        hint = suggestion(written, known, "Write its path from the pack's folder.")
        raise Refusal(kind.code, f"there is no file `{written}` in this pack", hint)
    if path.stat().st_size > most_bytes:
        past = f"this {kind.name} is larger than {most_bytes:,} bytes"
        raise too_large(past, "Save it smaller.")
    return path
