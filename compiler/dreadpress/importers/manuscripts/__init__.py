"""Turns a Markdown or Word manuscript into a scenario's file. No word of it is dropped.

A reader gives blocks. They are nested as sections, rooms and dice tables are taken out of those,
and all of it is written as YAML.
"""

from dataclasses import dataclass
from pathlib import Path

from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.diagnostics.phrases import listing
from dreadpress.importers.file_kinds import SAVE_AS, open_file
from dreadpress.importers.found import Credit, ImportJob
from dreadpress.importers.licences import licence_in
from dreadpress.importers.manuscripts.blocks import Manuscript, PictureStore
from dreadpress.importers.manuscripts.dice_tables import TableFinder
from dreadpress.importers.manuscripts.links import Links
from dreadpress.importers.manuscripts.markdown_reader import read_markdown_manuscript
from dreadpress.importers.manuscripts.outline import Section, outline
from dreadpress.importers.manuscripts.panels import with_panels
from dreadpress.importers.manuscripts.rooms import take_rooms
from dreadpress.importers.manuscripts.scenario_writer import ScenarioWriter, check_fits
from dreadpress.importers.manuscripts.title_page import title_page

_NOT_MARKDOWN = {
    **dict.fromkeys([".csv", ".tsv", ".json", ".db", ".yaml", ".yml"], "data"),
    **dict.fromkeys([".html", ".htm"], "a web page"),
    **dict.fromkeys([".xml", ".fodt"], "XML"),
    ".tex": "LaTeX",
    ".gdoc": "a link to a Google document",
}


@dataclass(frozen=True)
class ImportedScenario:
    yaml: str
    credit: Credit
    counts: dict[str, int]  # by what they count, such as `section`


def scenario_from(
    data: bytes, name: str, stem: str, pictures: PictureStore, report: Report
) -> ImportedScenario:
    """`name` is for diagnostics, and `stem` is the title if the manuscript has none."""
    manuscript = Manuscript(job := ImportJob(name, stem, "", report), pictures)
    _read(data, manuscript)
    manuscript.notes = {mark: with_panels(note) for mark, note in manuscript.notes.items()}
    root = outline(with_panels(manuscript.blocks))
    if not (root.blocks or root.sections):
        raise job.refusal(1, "there is no text in this file", "Check that it is the one you meant.")
    page = title_page(manuscript, root)
    rooms = take_rooms(root, job)
    if root.blocks:
        root.sections.insert(0, Section("Introduction", blocks=root.blocks))
    links = Links(root, rooms)
    finder = TableFinder(job, links.unique)
    sections = [each for each in root.walk() if each is not root]
    for section in sorted((*sections, *rooms), key=lambda each: each.line):
        finder.take_from(section, page.title)
    yaml = ScenarioWriter(manuscript, links).yaml(page, root, rooms, finder.tables)
    check_fits(len(yaml.encode()))
    if links.lost:
        lost = listing((f"`{label[:40]}`" for label in links.lost), most=5)
        hint = "Their words are kept. A link can lead to a heading in this file, or to the web."
        report.warning(
            "link-kept-as-text", Span(name), f"links lead out of this file: {lost}", hint
        )
    counts = {
        "section": sum(not each.shows_rooms for each in sections),
        "location": len(rooms),
        "table": len(finder.tables),
    }
    licence = " ".join(manuscript.stated.get("license", manuscript.stated.get("licence", [])))
    credit = Credit(page.title, tuple(page.values["authors"]), license=licence or licence_in(yaml))
    return ImportedScenario(yaml, credit, counts)


def _read(data: bytes, manuscript: Manuscript) -> None:
    job = manuscript.job
    file = open_file(data, job.name)
    if file.kind == "docx":
        from dreadpress.importers.manuscripts.word_reader import read_word_manuscript

        return read_word_manuscript(file.parts, manuscript)
    other = (
        _NOT_MARKDOWN.get(Path(job.name).suffix.lower()) if file.kind == "text" else "a workbook"
    )
    if other:
        message = f"this is {other}, and a manuscript must be Markdown or Word (.docx)"
        has_tables = other in ("data", "a workbook")
        hint = "To import its tables, leave out `--as scenario`." if has_tables else SAVE_AS
        raise Refusal("bad-import", message, hint)
    job.text = file.text
    return read_markdown_manuscript(manuscript)
