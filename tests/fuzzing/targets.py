"""Each parser of ours as a function of any text, which returns what came of it.

Any exception is a fault. The tests and fuzz.py call these same functions.
"""

from contextlib import suppress
from io import BytesIO
from random import Random
from xml.etree import ElementTree

from dreadpress.authoring.importing.pictures import ImportedPictures
from dreadpress.checks.draws import check_draws
from dreadpress.checks.tables import check_tables
from dreadpress.diagnostics import Refusal, Report, Span
from dreadpress.engine.chance import Dealer
from dreadpress.engine.evaluator import Evaluator
from dreadpress.engine.results import results_of
from dreadpress.engine.sheet import Sheet
from dreadpress.importers import naming, writer
from dreadpress.importers.found import ImportJob
from dreadpress.importers.manuscripts import scenario_from
from dreadpress.importers.table_formats import read_file
from dreadpress.language.bands import parse_band
from dreadpress.language.gm_marks import gm_marks
from dreadpress.language.grammar import parse_expression
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import flatten, tag_words
from dreadpress.loading.discover.registry import Listing, Registry
from dreadpress.loading.discover.workspace import PackFolder
from dreadpress.loading.images.svg_sanitiser import sanitise_svg
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.packs import lower_pack
from dreadpress.loading.lower.tables import lower_table
from dreadpress.loading.styles.font_sanitiser import sanitise_font
from dreadpress.loading.styles.stylesheets import read_stylesheet
from dreadpress.loading.validate.fields import Fields
from dreadpress.loading.validate.schemas import schema_for
from dreadpress.loading.validate.validation import validate
from dreadpress.model.library import Library
from dreadpress.source.reader import read_text
from dreadpress.source.text import text_of
from helpers.office_files import ods, word, xlsx

SPAN = Span("t")


def _locate(start, end):
    return SPAN


def ranges(text):
    report = Report()
    with report.catching(SPAN):
        band = parse_band(text)
        with suppress(Refusal):  # `>999999999999` is written with one digit too many
            assert parse_band(str(band)) == band
        return band
    return report.diagnostics


def dice(text):
    """A roll must be among the results that the odds give."""
    report = Report()
    with report.catching(SPAN):
        tree = Linker("", Registry(report, {}), report).bind(parse_expression(text, _locate))
        rolled = Evaluator(Library(), Sheet({}), Dealer(random=Random(1))).amount(tree) // 1
        odds = results_of(Library(), tree, Sheet({}))
        assert sum(odds.chances.values()) == 1
        assert rolled in odds.chances or odds.endless or "!" in text or "explod" in text.lower()
        return odds
    return report.diagnostics


def prose(text):
    assert all(0 <= mark.start <= mark.end <= len(text) for mark in gm_marks(text))
    report = Report()
    with report.catching(SPAN):
        return [flatten(parse_prose(text, _locate, lambda tag: tag, report), tag_words)]
    return report.diagnostics


def table(text):
    """A table's file, from its text to the checks of its rows. It may draw itself, as `t`."""
    report, library = Report(), Library()
    registry = Registry(report, {}, requires={"p": ()})
    registry.add(listing := Listing("p/t", "table", "T", SPAN))
    linker = Linker("p", registry, report)
    library.packs["p"] = lower_pack(PackFolder("p", None, "p", True), Fields(None), linker)
    with report.catching(SPAN):
        if root := read_text(text_of(BytesIO(text.encode()), "t"), "t", report):
            validate(root, schema_for("table"), report)
        if (fields := Fields(root)).keys:
            library.items["p/t"] = lower_table(listing, fields, linker, library)
    check_tables(library, report)
    check_draws(library, report)
    return report.diagnostics or library.items


def imported(ending, data):
    """Whatever an importer writes must read back as YAML, with no slip in it."""
    report, files = Report(), []
    with report.catching(SPAN):
        read_file(data, job := ImportJob(f"t.{ending}", "t", "", report))
        if tables := job.tables:
            naming.tell_apart(tables)
            ids = list(map(naming.UniqueIds().give, (naming.id_for(each.title) for each in tables)))
            directory = naming.Directory(tables, ids)
            files = [writer.table_yaml(each, directory, report) for each in tables]
            files.append(writer.pack_yaml("p", [each.credit for each in tables]))
    for file in files:
        slips = Report()
        assert read_text(file.encode().decode(), "t", slips) and not slips.diagnostics, (
            file,
            slips.diagnostics,
        )
    return files, report.diagnostics


def manuscript(data):
    """A scenario that is written must read back as YAML, with no slip in it."""
    report = Report()
    with report.catching(SPAN):
        file = scenario_from(data, "t", "t", ImportedPictures(None, "images"), report).yaml
        slips = Report()
        assert read_text(file, "t", slips) and not slips.diagnostics, (file, slips.diagnostics)
        return file
    return report.diagnostics


def _word_file(text):
    """The text is its body, its styles, its numbering and its footnotes, with `§` between them."""
    body, *others = text.split("§")
    return word(body, **dict(zip(("styles", "numbering", "footnotes"), others, strict=False)))


def svg(text):
    """What is kept must be XML, with no script and no comment."""
    report = Report()
    with report.catching(SPAN):
        kept = sanitise_svg(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{text}</svg>'.encode()
        )
        assert ElementTree.fromstring(kept) is not None
        assert b"<script" not in kept and b"<!--" not in kept
        return kept
    return report.diagnostics


def stylesheet(text):
    """What is kept must pass again, and hold nothing that would end a page's <style>."""
    report = Report()
    with report.catching(SPAN):
        css = read_stylesheet(text, "t", report).css
        assert "</" not in css
        try:
            read_stylesheet(css, "t", Report())
        except Refusal as refusal:
            raise AssertionError(css) from refusal
        return [css]
    return report.diagnostics


def font(text):
    """Each character is a byte of the file."""
    report = Report()
    with report.catching(SPAN):
        return sanitise_font(text.encode("latin-1", "replace"))
    return report.diagnostics


def _importer(ending, pack=str.encode):
    return lambda text: imported(ending, pack(text))


TARGETS = {
    "ranges": ranges,
    "dice": dice,
    "prose": prose,
    "table": table,
    "stylesheet": stylesheet,
    "font": font,
    "svg": svg,
    "manuscript": lambda text: manuscript(text.encode()),
    "word": lambda text: manuscript(_word_file(text)),
    "docx": _importer("docx", _word_file),
    "xlsx": _importer("xlsx", xlsx),
    "ods": _importer("ods", ods),
    **{ending: _importer(ending) for ending in ("md", "txt", "csv", "json", "yml")},
}
