"""Keeps what sanitising a font came to, so that it is taken apart only when it is new."""

import json
from hashlib import sha256

from dreadpress import cache
from dreadpress.language.typography import Font


def read_font(source: bytes, style: str) -> Font:
    def sanitised() -> bytes:
        from dreadpress.loading.styles.font_sanitiser import sanitise_font  # slow to import

        data, characters = sanitise_font(source)
        return json.dumps(characters).encode() + b"\n" + data

    listed, _, data = cache.remembered(cache.key_for("font", source), sanitised).partition(b"\n")
    name = sha256(data).hexdigest()[:16] + (".otf" if data.startswith(b"OTTO") else ".ttf")
    return Font(name, style, data, frozenset(json.loads(listed)))
