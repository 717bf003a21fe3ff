"""Changes to the terms on which people play and share the content: warnings and licences."""

from collections.abc import Iterable, Iterator

from dreadpress.diagnostics.phrases import listing
from dreadpress.review.findings import Finding, named, words
from dreadpress.review.versions import Comparison
from dreadpress.views.shapes.packs import PackView


def warnings(change: Comparison) -> Iterator[Finding]:
    """These roll up, so a scenario is named for a warning that is new in one of its tables."""
    pairs = [(old.warnings, new) for old, new in change.pairs()]
    for before, view in [*pairs, *(((), view) for view in change.added())]:
        if said := _difference(before, view.warnings, "now warns of", "no longer warns of"):
            yield Finding(f"{named(view)} {said}")


def licences(change: Comparison) -> Iterator[Finding]:
    old, new = change.old.packs, change.new.packs
    for pack in new.values():
        before = old.get(pack.id)
        if before is None:
            yield Finding(f"{named(pack)} is licensed as {words(pack.license)}")
        elif before.license != pack.license:
            yield Finding(f"{named(pack)}: {words(before.license)} → **{words(pack.license)}**")
        credited = _credits(before or pack)
        if said := _difference(credited, _credits(pack), "now credits", "no longer credits"):
            yield Finding(f"{named(pack)} {said}")
    for was, view in change.pairs():
        if was.pack != view.pack and was.pack in old and view.pack in new:
            terms = old[was.pack].license, new[view.pack].license
            line = f"{named(view)} moves to another pack: {words(terms[0])} → **{words(terms[1])}**"
            if terms[0] != terms[1]:
                yield Finding(line)


def _credits(pack: PackView) -> list[str]:
    sources = (", ".join(filter(None, vars(source).values())) for source in pack.based_on)
    return [*pack.authors, *sources]


def _difference(old: Iterable[str], new: Iterable[str], gains: str, loses: str) -> str:
    before, after = dict.fromkeys(old), dict.fromkeys(new)
    found = {
        gains: [each for each in after if each not in before],
        loses: [each for each in before if each not in after],
    }
    return ", and ".join(
        f"{verb} {listing((f'**{words(name)}**' for name in names), most=50)}"
        for verb, names in found.items()
        if names
    )
