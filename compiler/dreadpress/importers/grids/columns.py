"""Makes tables from columns of ranges and results, and gives them titles and dice."""

import re
from itertools import groupby

from dreadpress.diagnostics.phrases import ticked
from dreadpress.importers import keys
from dreadpress.importers.found import (
    LONGEST_NAME,
    FoundRow,
    FoundTable,
    ImportJob,
    Text,
    as_secret,
    is_name,
    joined,
    labelled,
    words_of,
)
from dreadpress.importers.grids.cells import Column, Surroundings
from dreadpress.importers.secret_headings import is_secret_label
from dreadpress.importers.secret_marks import marked, parted
from dreadpress.importers.sizes import check_rows
from dreadpress.language.bands import Band
from dreadpress.language.prose import LIKE_A_TAG
from dreadpress.model.items import slug

_GENERIC = ("", "result", "results", "text", "entry", "outcome")
_EXPLAINING = (*_GENERIC, "description", "summary", "effect", "details", "meaning")
_COUNTS_UP = re.compile(r"(?i)(?:\w+ )?(?:level|lvl|tier|rank|step|round|year|page)s?\.?")
_MOST_COLUMNS = 6  # more would be too narrow on a page
_CONTINUED = re.compile(r"(?<![ ,])[ ,]*\(?\bcont(inued|'d|\.)?\)?$", re.IGNORECASE)


def secret_columns(results: list[Column]) -> list[Column]:
    """Those that are the GM's. If all of them are, the first is what the table is a table of."""
    secrets: list[Column] = []
    for n, column in enumerate(results):
        runs_on = not column.heading and n > 0 and results[n - 1] in secrets[-1:]
        if column.is_secret or runs_on:
            secrets.append(column)
    return secrets[1:] if len(secrets) == len(results) else secrets


def with_secrets(results: list[Column]) -> list[list[Column]]:
    """Each shown column, with the run of secret ones that next follows it, and any that lead."""
    secrets = secret_columns(results)
    runs = [list(run) for _, run in groupby(results, lambda each: each in secrets)]
    leading = runs.pop(0) if runs[0][0] in secrets else []
    return [
        [column, *leading, *after]
        for shown, after in zip(runs[::2], [*runs[1::2], []], strict=False)
        for column in shown
    ]


def secret_at(results: list[Column], secrets: list[Column], n: int) -> Text:
    """All that is secret in one line of these columns. A heading that says more is kept."""
    return joined(
        labelled("" if is_secret_label(each.heading) else each.heading, each.cells[n].whole)
        if each in secrets
        else each.cells[n].secret
        for each in results
    )


def add_tables(
    ranges: list[Column], results: list[Column], around: Surroundings, job: ImportJob
) -> None:
    """One table for each column of ranges."""
    groups = with_secrets(results)
    is_each_rolled = len(groups) > 1 and bool(keys.EACH_COLUMN.search(words_of(around.lead)))
    headings = _headings(results, is_each_rolled or around.needs_columns)
    # A row's secret could belong to any of its cells.
    is_whole = headings and not any(c.is_secret or any(e.secret for e in c.cells) for c in results)
    if (job.split_columns or (is_each_rolled and not is_whole)) and len(groups) > 1:
        for number, group in enumerate(groups, 1):
            title = f"{around.title}: {group[0].heading or number}"
            add_tables(ranges, group, around.under(title), job)
        return
    untitled = len(around.headings) == 1
    first = groups[0][0].heading
    subject = "" if first.lower() in _GENERIC else first
    if subject and (around.shared or (untitled and len(groups) == 1)):
        around = around.under(subject)
    for column in ranges:
        here = around
        if len(ranges) > 1:
            here = around.under(f"{around.title}: {column.heading}")
        rows, unrolled = _rows(column, results, bool(headings))
        if not (dice := _dice(column, here, job)):
            continue
        table = _table(here, dice, rows, job)
        table.subject = subject
        table.columns, table.roll_each = headings, is_each_rolled
        if unrolled:
            keep_unrolled(table, unrolled, job)
        _add(table, job)


def add_cards(cards: Column, results: list[Column], around: Surroundings, job: ImportJob) -> None:
    """Each card is one face of a die. A deck that is listed a suit at a time is one table."""
    table = job.tables[-1] if job.tables else None
    held = [row.name for row in table.rows] if table and table.title == around.title else []
    names = [cell.words for cell in cards.cells]
    if not (table and held and all(map(keys.has_rank, held + names)) and not {*held} & {*names}):
        job.add(table := _table(around, "", [], job))
    top = sum(keys.card_count(row.name) for row in table.rows)
    secrets = secret_columns(results)
    shown = [each for each in results if each not in secrets]
    for n, name in enumerate(names):
        band = Band(top + 1, top := top + keys.card_count(name))
        said = [labelled(c.heading if len(shown) > 1 else "", c.cells[n].shown) for c in shown]
        secret = secret_at([cards, *results], secrets, n)
        table.rows.append(FoundRow(band, joined(said), name, {"secret": secret}))
    table.dice = keys.one_die(top)
    message = (
        f"`{table.title}` is drawn from cards, and is now rolled on a die with a face for each"
    )
    job.changed(table.span.line, message, "Unlike a card, a row can come up twice running.")


def keep_unrolled(table: FoundTable, texts: list[Text], job: ImportJob) -> None:
    """Rows with no range have no place among the rows, so the description keeps them."""
    parts = [parted(text) for text in texts]
    shown = [text for text, _ in parts if text]
    secrets = joined(labelled(words_of(text)[:40], secret) for text, secret in parts)
    never = labelled("Never rolled", joined(shown, "; "))
    table.description = joined([marked(table.description), never]) + as_secret(secrets)
    if not shown:
        return
    names = ticked(words_of(text)[:40] for text in shown)
    message = f"`{table.title}` has no range for {names}"
    hint = "The words are kept in the table's description. To roll one, give it a range."
    job.changed(table.span.line, message, hint)


def _table(around: Surroundings, dice: str, rows: list[FoundRow], job: ImportJob) -> FoundTable:
    titles = list(dict.fromkeys(filter(None, map(keys.without_dice, around.headings))))
    page = slug(job.stem)
    anchors = {slug(each) for each in (*around.headings[1:], *titles[1:])}
    return FoundTable(
        around.title,
        job.at(around.line),
        dice,
        rows,
        within=tuple(each for each in titles if each != around.title),
        addresses=(page, f"#{slug(around.title)}", *(f"{page}#{each}" for each in anchors)),
        description=marked(around.lead),
    )


def _add(table: FoundTable, job: ImportJob) -> None:
    """A table that was cut in two, as at the foot of a page, is made whole."""
    last = job.tables[-1] if job.tables else None
    title = _CONTINUED.sub("", table.title)
    if not (last and last.title == title and last.span != table.span):
        return job.add(table)
    before, after = [row.band for row in last.rows], [row.band for row in table.rows]
    if keys.ends(after)[0] <= keys.ends(before)[1]:
        return job.add(table)
    job.count(table)
    if last.columns != table.columns:
        last.columns, last.roll_each = (), False
    check_rows(len(before) + len(after), last.span)
    if last.dice == keys.implied_dice(before):
        last.dice = keys.implied_dice(before + after)
    last.rows += table.rows
    last.description = joined(dict.fromkeys([last.description, table.description]))
    return None


def _headings(results: list[Column], are_needed: bool) -> tuple[str, ...]:
    """Those of the shown results, if they are to stay columns and not run together as text."""
    secrets = secret_columns(results)
    shown = [each for each in results if each not in secrets]
    headings = tuple(each.heading.rstrip(":") for each in shown)
    are_distinct = len({*map(slug, headings)} - {""}) == len(headings) > 1
    if not are_distinct or any(map(LIKE_A_TAG.search, headings)):
        return ()
    explains = _names_rows(shown) or headings[0].lower() in _EXPLAINING
    return headings if are_needed or (len(headings) <= _MOST_COLUMNS and not explains) else ()


def _rows(
    ranges: Column, results: list[Column], in_columns: bool
) -> tuple[list[FoundRow], list[Text]]:
    secrets = secret_columns(results)
    shown = [each for each in results if each not in secrets]
    names = shown.pop(0) if _names_rows(shown) and not in_columns else None
    bare = len(shown) == 1 or (shown and shown[0].heading.lower() in _EXPLAINING)
    rows: list[FoundRow] = []
    unrolled: list[Text] = []
    latest: list[FoundRow] = []
    for n, key in enumerate(ranges.cells):
        term = names.cells[n].shown if names else ()
        text = joined(
            labelled("" if bare and each is shown[0] else each.heading, each.cells[n].shown)
            for each in shown
        )
        secret = secret_at([ranges, *results], secrets, n)
        whole = joined([term, text], ": ")
        name, text = (words_of(term), text) if is_name(term) else ("", whole)
        cells = tuple(each.cells[n].shown for each in shown) if in_columns else ()
        if key.bands:
            latest = [
                FoundRow(band, text, name, {"secret": secret}, cells=cells, is_repeat=place > 0)
                for place, band in enumerate(key.bands)
            ]
            rows += latest
        elif is_secret_label(key.words) or (key.shown and is_secret_label(words_of(whole))):
            unrolled.append(as_secret(joined([key.shown, whole, secret], " ")))
        elif not key.shown and latest:  # the row above runs on
            for row in latest:
                row.text = joined([row.text, whole])
                row.cells = tuple(map(joined, zip(row.cells, cells, strict=True)))
                row.details["secret"] = joined([row.details["secret"], secret])
        elif keys.is_blank(key.words):
            unrolled += filter(None, [whole + as_secret(secret)])
        else:
            unrolled.append(joined([key.shown, whole], " ") + as_secret(secret))
    return rows, unrolled


def _names_rows(results: list[Column]) -> bool:
    """Whether the first column only names what the second explains."""
    return (
        len(results) > 1
        and results[1].heading.lower() in _EXPLAINING
        and all(len(cell.words) <= LONGEST_NAME for cell in results[0].cells)
    )


def _dice(column: Column, around: Surroundings, job: ImportJob) -> str:
    """The dice that the table names, or that are named near it and fit, or that it implies."""
    bands = column.bands
    if formula := keys.formula_in(column.heading):
        return formula
    stated = keys.dice_in(column.heading) or keys.dice_in(around.headings[-1])
    near = keys.dice_in(" ; ".join([words_of(around.lead), *reversed(around.headings)]))
    fitting = [dice for dice in stated or near if keys.fits(dice, bands)]
    if fitting or stated:
        return _as_told(keys.as_numbered((fitting or stated)[0], bands), around, job)
    dice, (low, high) = keys.implied_dice(bands), keys.ends(bands)
    above = job.tables[-1] if job.tables else None
    if (
        above
        and around.title.startswith(above.title)
        and low > keys.ends(row.band for row in above.rows)[1]
    ):
        return dice  # the rest of the table above
    rolled = keys.is_roll_heading(column.heading) or not column.heading
    is_usual = high in keys.USUAL_DICE or dice in ("d66", "d666")
    if not (rolled or is_usual) or _COUNTS_UP.fullmatch(column.heading) or keys.dice_fault(dice):
        reason = f"nothing says that its numbers, {low} to {high}, are rolled"
        hint = "If they are, head their column with the dice, such as `d6`."
        job.skip(around.line, around.title, reason, hint)
        return ""
    is_open = any(len(band.edges) < 2 for band in bands)
    if is_open or dice != "d100":
        message = f"`{around.title}` does not say what to roll, so `{dice}` is a guess"
        job.changed(around.line, message, "Check the `dice` of the imported table.")
    return keys.as_kept(dice, words_of(around.lead))


def _as_told(dice: str, around: Surroundings, job: ImportJob) -> str:
    """The words above a table may say more of its dice than its header does."""
    lead = words_of(around.lead)
    kept = keys.as_kept(dice, lead)
    told = keys.dice_in(" ; ".join(re.findall(r"(?i)\broll (?:an? )?(\S+(?: ?[-+] ?\d+)?)", lead)))
    if kept != dice:
        message = f"the words above `{around.title}` say to keep one die, so `{kept}` is a guess"
    elif told and dice not in keys.dice_in(lead):
        message = (
            f"`{around.title}` is rolled with `{dice}`, but the words above it say `{told[0]}`"
        )
    else:
        return dice
    job.changed(around.line, message, "Check the `dice` of the imported table.")
    return kept
