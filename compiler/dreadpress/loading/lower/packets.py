"""Lowers a packet: its outline, and what makes it a book."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dreadpress.diagnostics import Refusal, Span
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.lower.aids import named_items
from dreadpress.loading.lower.entries import EntryLowering
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.parts import OWN, Part, Parts
from dreadpress.loading.lower.themes import lower_theme
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.placeholders import is_placeholder
from dreadpress.loading.validate.schemas import shared_definition
from dreadpress.model.items import Audience
from dreadpress.model.print import Chapter, Imprint, Outline, Packet, Placement
from dreadpress.source.tree import Scalar

_KINDS = ("table", "scenario", "horror", "madness", "mutation", "aid", "guide", "roll", "playstyle")
# What `show` can place besides items. Those that are `_GATHERED` have no one heading.
_GATHERED = ("contents", "run_sheets", "maps")
_PARTS = (
    *_GATHERED,
    "horrors",
    "tables",
    "rules",
    "glossary",
    "pacing",
    "safety",
    "index",
    "credits",
)
_PEOPLE = ("authors", "editors", "artists")
# A packet with any of these is a book to publish.
_OF_A_BOOK = (OWN, *_PEOPLE, "publisher", "copyright", "isbn", "back_cover")


def lower_packet(listing: Listing, fields: Fields, linker: Linker) -> Packet:
    parts = Parts(listing.id, fields, {}, linker)
    linker = replace(linker, part=parts.find)
    include = fields.within("include")
    left_out = tuple(key for key in include.keys if not include.flag(key))
    contents = dict(named_items(fields, "contents", _KINDS, linker))
    lowering = EntryLowering(replace(linker, may_redact=True), parts, fields.audience("gm"), ())
    placing = _Placing(lowering, left_out)
    outline = tuple(placing.outline(fields, "gm"))
    if "contents" not in fields and OWN not in fields:
        hint = "List the ids that it holds:\ncontents: [the-night-ferry]"
        linker.report.error("missing-key", listing.span, "this packet has no `contents`", hint)
    shown = {name: span for name, span in placing.placed.items() if name not in _PARTS}
    return Packet(
        **linker.heading(listing, fields),
        text=linker.prose(fields.scalar("description")),
        contents=tuple((shown | contents).items()),
        outline=outline,
        has_run_sheets=include.flag("run_sheets") or "run_sheets" in placing.placed,
        left_out=left_out,
        theme=lower_theme(fields, linker.registry.folders[linker.pack], linker.report),
        cover=linker.picture(fields.within("cover")),
        cover_layout=fields.within("cover").text("layout", "inset"),
        imprint=_imprint(fields, linker) if any(key in fields for key in _OF_A_BOOK) else None,
    )


class _Placing:
    def __init__(self, lowering: EntryLowering, left_out: tuple[str, ...]) -> None:
        self._lowering, self._left_out = lowering, left_out
        self.placed: dict[str, Span] = {}

    def outline(self, holder: Fields, audience: Audience) -> Iterator[Chapter | Placement]:
        lowering = self._lowering
        for fields in map(Fields, holder.nodes(OWN)):
            if (name := fields.scalar("show")) and not is_placeholder(name):
                with lowering.linker.report.catching(name.span):
                    yield from self._placement(name, fields)
            elif about := lowering.parts.own.get(fields.node):
                schema = shared_definition("section")["else"]
                entry = lowering.entry(Part(about, fields), schema, audience)
                inside: Outline = tuple(self.outline(fields, entry.audience))
                yield Chapter(about.title, entry, inside)

    def _placement(self, name: Scalar, fields: Fields) -> Iterator[Placement]:
        linker, target = self._lowering.linker, name.text
        if target not in _PARTS:
            if (part := target.replace("-", "_").replace(" ", "_")) in _PARTS:
                raise Refusal("unknown-id", f"there is no `{target}` to show", f"Write `{part}`.")
            if not (found := next(named_items(fields, "show", _KINDS, linker), None)):
                return
            target = found[0]
        if target in self.placed:
            raise Refusal("duplicate-id", f"`{name.text}` is shown twice", "Remove one.")
        if target in self._left_out:
            message = f"`{target}` is shown here, but `include` leaves it out"
            raise Refusal("wrong-value", message, "Remove one or the other.")
        self.placed[target] = name.span
        if "heading" in fields and (target in _GATHERED or target not in _PARTS):
            hint = "Give a section this heading, and show it among that one's own `sections`."
            message = f"`{name.text}` keeps its own headings"
            raise Refusal("unknown-key", message, hint, fields.where("heading"))
        yield Placement(target, fields.text("heading"))


def _imprint(fields: Fields, linker: Linker) -> Imprint:
    back = fields.within("back_cover", shorthand="text")
    if ("image" in back) != ("alt" in back):
        hint = "Give both: the path of the picture, and what it shows."
        linker.report.error("missing-key", back.span, "`image` and `alt` go together", hint)
    isbn = ""
    if (written := fields.scalar("isbn")) and not is_placeholder(written):
        with linker.report.catching(written.span):
            isbn = _isbn(fields.text("isbn"))
    return Imprint(
        authors=fields.texts("authors"),
        editors=fields.texts("editors"),
        artists=fields.texts("artists"),
        publisher=fields.text("publisher"),
        isbn=isbn,
        copyright=linker.prose(fields.scalar("copyright")),
        back_text=linker.prose(back.scalar("text")),
        back_picture=linker.picture(back),
    )


def _isbn(written: str) -> str:
    """As it is printed, with the hyphens that its agency gave it."""
    groups = re.split(r"[\s\u2010-\u2015-]+", re.sub(r"(?i)^ISBN(-13)?:?", "", written).strip())
    digits = "".join(groups)
    if not re.fullmatch(r"97[89][0-9]{10}", digits):
        hint = "An ISBN has 13 digits, and begins with 978 or 979. An old one of 10 will not do."
        raise Refusal("wrong-value", f"`{written}` is not an ISBN", hint)
    if (sum(map(int, digits[::2])) + 3 * sum(map(int, digits[1::2]))) % 10:
        hint = "One of its digits is wrong, or two are swapped. Copy it from your agency's record."
        raise Refusal("wrong-value", f"the check digit of `{written}` does not match", hint)
    return "-".join(filter(None, groups))
