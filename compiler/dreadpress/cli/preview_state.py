"""What the preview tells its pages each time that they ask."""

from collections.abc import Sequence
from functools import lru_cache

from dreadpress.cli.diagnostics import plain_text
from dreadpress.diagnostics import Diagnostic
from dreadpress.diagnostics.phrases import counted
from dreadpress.publishing.page_preview import PagePreview, document_of
from dreadpress.publishing.preview import Snapshot


@lru_cache(maxsize=4)
def mistakes_state(found: Sequence[Diagnostic]) -> dict[str, object]:
    """A mistake's key leaves out its line, which an edit above it would change."""
    errors = sum(each.severity == "error" for each in found)
    counts = {"error": errors, "warning": len(found) - errors}
    return {
        "failed": errors > 0,
        "summary": " and ".join(counted(count, name) for name, count in counts.items() if count),
        "mistakes": plain_text(found),
        "keys": [f"{each.span.file} {each.code} {each.message}" for each in found],
    }


def pages_state(
    preview: PagePreview, snapshot: Snapshot, edition: str, subject: str
) -> dict[str, object]:
    """With no subject, the pages are those of whatever was saved last."""
    subject, shown = subject or snapshot.edited, snapshot.editions.get(edition)
    document = document_of(subject, shown) if shown else None
    if not (shown and document) or snapshot.solving:
        why = f"This edition has no pages for {subject}." if subject else "Save a file to see it."
        title = "Waiting for the odds…" if snapshot.solving else why
        return {"pages": {"title": title, "busy": snapshot.solving, "pictures": []}}
    pages = preview.pages(snapshot, edition, document)
    busy = pages.built != snapshot.built
    name = (shown.items.get(document) or shown.packs[document]).title
    state = "typesetting…" if busy else pages.note or counted(len(pages.pictures), "page")
    pictures = [f"/preview/pages/{each}.png" for each, _ in pages.pictures]
    return {
        **mistakes_state((*snapshot.diagnostics, *pages.diagnostics)),
        "pages": {"title": f"{name}: {state}", "busy": busy, "pictures": pictures},
    }
