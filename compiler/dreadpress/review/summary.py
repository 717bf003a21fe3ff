"""The whole review, with what most needs an editor's eye first."""

from collections.abc import Iterable, Iterator, Sequence

from dreadpress.diagnostics.phrases import counted, listing
from dreadpress.review import changes, notices, odds, secrets
from dreadpress.review.findings import Finding, code, words
from dreadpress.review.versions import Comparison

_SECTIONS = {
    "Was the GM's, and is now shown to players": secrets.revealed,
    "Breaking changes": changes.vanished,
    "Licences and credits": notices.licences,
    "Content warnings": notices.warnings,
    "Odds that moved": odds.moved_odds,
    "Pacing that moved": odds.moved_pacing,
    "Added": changes.added,
    "Removed": changes.removed,
    "Changed": changes.changed,
    "What the changed tables reach": changes.reached,
}
_MOST_DETAILS = 30
_MOST_ERRORS = 5
# GitHub drops a job summary of more than 1 MiB whole.
_SECTION_BYTES = 80_000


def summary(change: Comparison, base: str, files: Sequence[str], others: Sequence[str]) -> str:
    found = {heading: list(section(change)) for heading, section in _SECTIONS.items()}
    lines = ["# Review", "", f"Compared with {code(base)}. This holds spoilers.", *_state(change)]
    if not (change.old.errors or change.new.errors):
        if not any(found.values()):
            lines += ["", "No words, odds or ids have changed."]
        elif not found[next(iter(_SECTIONS))]:
            lines += ["", "Nothing that was the GM's was found in what players now see."]
    found["Files"] = [
        Finding(f"{counted(len(names), 'file')} {what}", [code(name) for name in names])
        for what, names in (
            ("of content changed", files),
            ("changed that this review does not read. **Look at these yourself.**", others),
        )
        if names
    ]
    for heading, notes in found.items():
        if notes:
            lines += ["", f"## {heading}", "", *_listed(notes)]
    return "\n".join(lines)


def _state(change: Comparison) -> Iterator[str]:
    if not (change.old.ids or change.old.packs or change.old.unread_packs):
        yield "\nThe base has no content, so everything is new."
    for name, version in (("The base", change.old), ("This change", change.new)):
        if version.errors:
            said = (
                f"**{name} has {counted(len(version.errors), 'error')}**, so this may not be all."
            )
            if unread := listing(map(code, version.unread), most=20):
                said += f" These could not be read there, and are not compared: {unread}."
            yield f"\n{said}\n"
            for each in version.errors[:_MOST_ERRORS]:
                yield f"- {code(each.span.file)}, line {each.span.line}: {words(each.message)}"


def _listed(notes: Iterable[Finding]) -> Iterator[str]:
    room, waiting = _SECTION_BYTES, list(notes)
    for place, note in enumerate(waiting):
        lines = [f"- {note.line}", *(f"  - {each}" for each in note.details[:_MOST_DETAILS])]
        if len(note.details) > _MOST_DETAILS:
            lines.append(f"  - and {len(note.details) - _MOST_DETAILS:,} more")
        room -= sum(len(line.encode()) + 1 for line in lines)
        if room < 0:
            yield f"- and {len(waiting) - place:,} more, for which there is no room"
            return
        yield from lines
