"""Lowers pack.yaml and glossary.yaml."""

from collections.abc import Iterator

from dreadpress.language.bands import Band
from dreadpress.loading.discover.registry import Listing
from dreadpress.loading.discover.workspace import PackFolder
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.themes import lower_theme
from dreadpress.loading.validate.fields import Fields
from dreadpress.model.items import Pack, Source, Term, label_of
from dreadpress.model.rules import Track


def lower_pack(folder: PackFolder, fields: Fields, linker: Linker) -> Pack:
    return Pack(
        id=folder.id,
        title=fields.text("title", label_of(folder.id)),
        version=fields.text("version"),
        authors=fields.texts("authors"),
        license=fields.text("license"),
        say=linker.say,
        language_span=fields.where("language"),
        description=linker.prose(fields.scalar("description")),
        based_on=tuple(_sources(fields)),
        requires=linker.registry.requires.get(folder.id, ()),
        theme=lower_theme(fields, folder.path, linker.report),
        own=folder.own,
    )


def _sources(pack: Fields) -> Iterator[Source]:
    for node in pack.nodes("based_on"):
        source = Fields(node, shorthand="title")
        yield Source(*(source.text(key) for key in ("title", "by", "url", "note")))


def lower_term(listing: Listing, fields: Fields, linker: Linker) -> Term:
    text = linker.prose(fields.scalar("text"))
    return Term(**linker.heading(listing, fields), text=text)


def condition_track(listing: Listing) -> Track:
    """To the rules, a condition is a track that is 1 while a character has it."""
    return Track(listing.id, listing.title, listing.span, 0, Band(0, 1), is_condition=True)
