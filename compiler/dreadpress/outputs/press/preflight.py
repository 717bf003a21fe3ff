"""Looks over laid-out pages as a printer would. Like the proof, it walks WeasyPrint's boxes."""

from collections.abc import Iterator
from typing import Any

from dreadpress.document.book.title_pages import SIGNATURE
from dreadpress.outputs.paper import INCH
from dreadpress.outputs.pdf.proof import Misprint
from dreadpress.outputs.pdf.rasters import Raster
from dreadpress.outputs.press.options import PressOptions

LEAST_PPI = 300
_PIXELS_PER_MM = 96 / INCH
_SLACK = 0.5  # CSS pixels


def complete_last_sheet(document: Any) -> None:
    """Drops the end papers that are too many. At least one is left, so the last page is blank."""
    del document.pages[len(document.pages) // SIGNATURE * SIGNATURE :]


def finish_pages(document: Any, pdf: Any) -> None:
    """WeasyPrint's BleedBox stops at 10 points, and paper has no use for links."""
    for reference in pdf.page_references:
        page = pdf.objects[int(reference.split()[0])]
        page["BleedBox"] = page["MediaBox"]
        page.pop("Annots", None)


def preflight(document: Any, press: PressOptions, is_interior: bool) -> Iterator[Misprint]:
    for number, page in enumerate(document.pages, start=1):
        placed = list(_boxes(page._page_box, None))
        yield from _coarse_pictures(placed, number)
        yield from _unsafe_text(placed, page, number, press)
    if is_interior and (count := len(document.pages)) < press.fewest_pages:
        message = f"there are {count} pages, and a paperback needs at least {press.fewest_pages}"
        hint = (
            "Add to it, use a smaller `--paper`, or have it stapled: `--spine 0`. "
            "If your printer takes fewer, say so with `--min-pages`."
        )
        sources = (each for _, each in _boxes(document.pages[0]._page_box, None))
        source = next((each for each in sources if each is not None), None)
        yield Misprint("too-few-pages", "title", message, hint, source)


def _boxes(box: Any, source: int | None) -> Iterator[tuple[Any, int | None]]:
    """Each with the number of its source. What is turned or moved is not where its box says."""
    box = getattr(box, "_box", box)  # what is placed absolutely has a stand-in
    own = None if box.element is None else box.element.get("data-source")
    source = int(own) if own else source
    yield box, source
    if not any(name == "rotate" for name, _ in box.style["transform"]):
        for child in getattr(box, "children", ()):
            yield from _boxes(child, source)


def _coarse_pictures(placed: list[tuple[Any, int | None]], number: int) -> Iterator[Misprint]:
    from weasyprint.layout.replaced import replacedbox_layout

    for box, source in placed:
        raster = getattr(box, "replacement", None)
        if not (isinstance(raster, Raster) and box.width and box.height):
            continue
        ppi = raster.ppi(*replacedbox_layout(box)[:2])
        if round(ppi) < LEAST_PPI:
            alt, times = box.element.get("alt", ""), LEAST_PPI / ppi
            message = f"the picture “{alt[:40]}” on page {number} has {ppi:.0f} pixels to the inch"
            needed = f"{raster.width * times:,.0f} by {raster.height * times:,.0f}"
            hint = f"A printer wants {LEAST_PPI}. At this size, that is {needed} pixels."
            yield Misprint("low-resolution", alt, message, hint, source)


def _unsafe_text(
    placed: list[tuple[Any, int | None]], page: Any, number: int, press: PressOptions
) -> Iterator[Misprint]:
    """The first on a page, since the rest will have the same cause."""
    from weasyprint.formatting_structure.boxes import TextBox

    margin = press.safety_mm * _PIXELS_PER_MM - _SLACK
    for box, source in placed:
        if isinstance(box, TextBox) and (words := box.text.strip()):
            x, y = box.position_x, box.position_y
            if min(x, y, page.width - x - box.width, page.height - y - box.height) < margin:
                message = (
                    f"“{words[:40]}” on page {number} is within {press.safety_margin} of the edge"
                )
                hint = "The knife may stray that far. Move it, or shorten it."
                yield Misprint("outside-safety-margin", words, message, hint, source)
                return
