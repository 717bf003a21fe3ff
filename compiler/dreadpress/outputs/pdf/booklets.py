"""Imposes pages two to a side, so that the printed stack folds into a booklet."""

from io import BytesIO


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, counted from 1, after padding to a multiple of 4."""
    padded = -(-pages // 4) * 4
    return [
        (padded + 1 - n, n) if n % 2 else (n, padded + 1 - n) for n in range(1, padded // 2 + 1)
    ]


def impose(pdf: bytes, has_back_cover: bool) -> bytes:
    """The blank pages that complete it go last, or else inside its back cover."""
    from pypdf import PdfReader, PdfWriter, Transformation
    from pypdf.generic import NameObject

    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    width, height = reader.pages[0].mediabox.width, reader.pages[0].mediabox.height
    pages = dict(enumerate(reader.pages, start=1))
    order = folding_order(len(pages))
    if has_back_cover:
        pages[2 * len(order)] = pages.pop(len(pages))
    for numbers in order:
        side = writer.add_blank_page(2 * width, height)
        for place, number in enumerate(numbers):
            if (page := pages.get(number)) is not None:
                page.pop(NameObject("/Annots"), None)  # links lead nowhere once pages have moved
                side.merge_transformed_page(page, Transformation().translate(place * width, 0))
        side.compress_content_streams()
    writer.add_metadata({"/Title": reader.metadata.title or ""} if reader.metadata else {})
    writer.root_object[NameObject("/Lang")] = reader.root_object["/Lang"]
    writer.compress_identical_objects()
    writer.write(imposed := BytesIO())
    return imposed.getvalue()
