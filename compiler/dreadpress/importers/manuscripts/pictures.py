"""Has each of a manuscript's pictures stored once, and gives the markup that shows it."""

import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from dreadpress import limits
from dreadpress.diagnostics import Refusal
from dreadpress.importers.manuscripts.blocks import Manuscript, Picture
from dreadpress.importers.manuscripts.styled_runs import printable_words
from dreadpress.importers.sizes import check_limit
from dreadpress.importers.text_writer import escaped_label

SIZES = ("wide", "full", "small", "plate")
_NO_DESCRIPTION = re.compile(r"[\dx ]*|(?:image|img|picture|alt text) ?\d*|.*\.\w{3,4}", re.I)


class Pictures:
    def __init__(self, root: Element, manuscript: Manuscript) -> None:
        addresses = {each.get("src") for each in root.iter("img")}
        check_limit(len(addresses), limits.MANUSCRIPT_PICTURES, "pictures")
        self.manuscript = manuscript
        self._stored: dict[str, str | Refusal] = {}  # by address

    def picture(self, element: Element, line: int) -> Picture:
        address, job = element.get("src", ""), self.manuscript.job
        alt = printable_words(element.get("alt", "")).strip()
        alt = "" if _NO_DESCRIPTION.fullmatch(alt) and alt.count(" ") < 3 else alt
        if isinstance(stored := self._store(address), str):
            size = f' "{element.get("title")}"' if element.get("title") in SIZES else ""
            return Picture(
                f"![{escaped_label(alt or 'TODO: say what this shows')}]({stored}{size})"
            )
        name = printable_words(unquote(address.partition(";base64")[0]))[:200]
        message = f"the picture `{name}` is left out: {stored.message}"
        hint = f"{stored.hint} A TODO marks its place."
        job.report.warning("missing-picture", job.at(line), message, hint)
        return Picture(escaped_label(f"TODO: add the picture {name}{f' ({alt})' if alt else ''}"))

    def _store(self, address: str) -> str | Refusal:
        """Its path in the pack, or why it has none."""
        if address not in self._stored:
            store, data = self.manuscript.pictures, self.manuscript.embedded.get(address)
            try:
                path = store.copy(address) if data is None else store.keep(address, data)
                self._stored[address] = path
            except Refusal as refusal:
                self._stored[address] = refusal.with_traceback(None)
            check_limit(store.size, limits.MANUSCRIPT_PICTURE_BYTES, "bytes of pictures")
        return self._stored[address]
