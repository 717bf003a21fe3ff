"""Each way of laying out a table gives the same table."""

import pytest

from helpers.importing import bring, outlines, said, tables

OMENS = "Omens [d4] 1 Bell; 2-3 Frost; 4 Crow"
FOUR = "Omens [d4] 1 Bell; 2 Frost; 3 Crow; 4 Smoke"

# fmt: off
FORMS = {
    "pipes": ("a.md", "# Omens\n|d4|Omen|\n|-|-|\n|1|Bell|\n|2–3|Frost|\n|4|Crow|\n| | |", [OMENS]),
    "bold keys, figure dash": ("a.md", "# Omens\nd4|Omen\n-|-\n**01**|Bell\n**02‒03**|Frost\n**04**|Crow", [OMENS]),
    "header in the body": ("a.md", "# Omens\n| | |\n|-|-|\n|**d4**|**Omen**|\n|1|Bell|\n|2-3|Frost|\n|4|Crow|", [OMENS]),
    "folded": ("a.md", "# Omens (d4)\n|||||\n|-|-|-|-|\n|1|Bell|3|Crow|\n|2|Frost|4|Smoke|", [FOUR]),
    "turned": ("a.md", "# Omens\n|1|2-3|4|\n|-|-|-|\n|Bell|Frost|Crow|", [OMENS]),
    "split": ("a.md", "# Omens\n|d4|Omen|\n|-|-|\n|1|Bell|\n|2|Frost|\n\n|d4|Omen|\n|-|-|\n|3|Crow|\n|4|Smoke|", [FOUR]),
    "split, no dice": ("a.md", "# Omens\n|Roll|Omen|\n|-|-|\n|1|Bell|\n|2|Frost|\n\n# Omens (continued)\n|Roll|Omen|\n|-|-|\n|3|Crow|\n|4|Smoke|", [FOUR]),
    "side by side": ("a.md", "# Moor\n|d2|Sky|d3|Bog|\n|-|-|-|-|\n|1|Red|1|Wet|\n|2|Grey|2|Deep|\n|||3|Warm|", ["Bog [d3] 1 Wet; 2 Deep; 3 Warm", "Sky [d2] 1 Red; 2 Grey"]),
    "stacked": ("a.md", "# Moor\n|d2|Sky|\n|-|-|\n|1|Red|\n|2|Grey|\n|**d2**|**Bog**|\n|1|Wet|\n|2|Deep|", ["Bog [d2] 1 Wet; 2 Deep", "Sky [d2] 1 Red; 2 Grey"]),
    "range columns": ("a.md", "# Sky\n|Day|Night|Result|\n|-|-|-|\n|1-3|--|Sun|\n|4|1-4|Fog|", ["Sky: Day [d4] 1-3 Sun; 4 Fog", "Sky: Night [d4] 1-4 Fog"]),
    "ranges in the cells": ("a.md", "# Path\n|Guide|Lost|Home|\n|-|-|-|\n|Map|1|2-6|\n|None|1-4|5-6|", ["Path: Map [d6] 1 Lost; 2-6 Home", "Path: None [d6] 1-4 Lost; 5-6 Home"]),
    "result columns": ("a.md", "# Guests\n|d2|Who|Age|\n|-|-|-|\n|1|Ann|1|\n|2|Bo|2|", ["Guests [d2] 1 Who: Ann; Age: 1; 2 Who: Bo; Age: 2"]),
    "a cell past the header": ("a.md", "# Omens\n|d2|Omen|\n|-|-|\n|1|Bell|It tolls.|\n|2|a \\| b|", ["Omens [d2] 1 Bell: It tolls.; 2 a | b"]),
    "line break": ("a.md", "# Omens\n|d2|Omen|\n|-|-|\n|1|Bell<br>- twice|\n|2|<name> & co|", ["Omens [d2] 1 Bell|- twice; 2 <name> & co"]),
    "open ends": ("a.md", "# Mood\n|2d6|Mood|\n|-|-|\n|<=3|Vile|\n|4 to 11|Calm|\n|12+|Kind|", ["Mood [2d6] 3 or less Vile; 4-11 Calm; 12+ Kind"]),
    "comma lists": ("a.md", "# Omens\n|d4|Omen|\n|-|-|\n|1, 4|Bell|\n|2,3|Frost|", ["Omens [d4] 1,4 Bell; 2-3 Frost"]),
    "d66": ("a.md", "# Omens\n|||\n|-|-|\n|11-36|Bell|\n|41-66|Frost|", ["Omens [d66] 11-36 Bell; 41-66 Frost"]),
    "00": ("a.md", "# Omens\n|d%|Omen|\n|-|-|\n|01-96|Bell|\n|97-00|Frost|", ["Omens [d100] 1-96 Bell; 97-100 Frost"]),
    "suits": ("a.md", "# Omens\n|Suit|Omen|\n|-|-|\n|♠|Bell[^1]|\n|♥|Frost|\n\n[^1]: cracked", ["Omens [d2] 1 ♠: Bell (cracked); 2 ♥: Frost"]),
    "quoted cards": ("a.md", "# Omens\n> - A of Hearts: Bell\n> - 2 of Clubs: Frost", ["Omens [d2] 1 A of Hearts: Bell; 2 2 of Clubs: Frost"]),
    "numbered list": ("a.md", "# Omens\n1. Bell\n1. Frost\n1. Crow\n1. Smoke", [FOUR]),
    "bullets": ("a.md", "# Omens\n- **1:** Bell\n- **2-3:** Frost\n- **4:** Crow", [OMENS]),
    "divs": ("a.md", "# Omens\n<div>\n<div>1 Bell</div>\n<div>2-3 Frost</div>\n<div>4 Crow</div>\n</div>", [OMENS]),
    "rowspan": ("a.md", "# Omens\n<table><tr><th>d3<th>Omen<tr><td rowspan=2>1<td>Bell<tr><td>Book<tr><td>2<td rowspan=2>Frost<tr><td>3</table>", ["Omens [d3] 1 Bell|Book; 2 Frost; 3 Frost"]),
    "paste": ("a.txt", "\ufeffd4 Omens\r\n01\r\n\r\nBell\r\n02–03\r\n\r\nFrost\r\n4. Crow\r\n", [OMENS]),
    "wrapped paste": ("a.txt", "d2 Omen\n1 A bell rings\n13 times.\n2 Frost for\nd6 days\n", ["Omen [d2] 1 A bell rings 13 times.; 2 Frost for d6 days"]),
    "two pastes": ("a.txt", "d2 Sky\n1 Red\n2 Grey\nBog (d2)\n1 Wet\n2 Deep", ["Bog [d2] 1 Wet; 2 Deep", "Sky [d2] 1 Red; 2 Grey"]),
    "semicolons": ("a.csv", "\ufeffOmens;\r\n;\r\nd4;Result\r\n1;Bell\r\n;\r\n2-3;Frost\r\n4;Crow\r\n", [OMENS]),
    "notes above the header": ("omens.csv", "```csv\nSaved,today\nd4,Result\n1,Bell\n2-3,Frost\n4,Crow\n```\n", [OMENS]),
    "counts beside dice": ("a.md", "# Pests\n|d2|Pest|No.|Lair|\n|-|-|-|-|\n|1|Rat|1-4|Wall|\n|2|Bat|5|Roof|", ["Pests [d2] 1 Pest: Rat; No.: 1-4; Lair: Wall; 2 Pest: Bat; No.: 5; Lair: Roof"]),
    "a title and a header": ("a.txt", "Omens\nd4 Omen\n1 Be\x01ll\n2-3 Frost\n4 Crow", [OMENS]),
    "one bare row": ("a.txt", "01–03\n\nWhispers\n", ["A [d3] 1-3 Whispers"]),
    "a caption, then none": ("a.md", "# Omens\n**Sky (d2)**\n\n1. Red\n2. Grey\n\nThen roll d4.\n\n- 1 Bell\n- 2-3 Frost\n- 4 Crow", [OMENS, "Sky [d2] 1 Red; 2 Grey"]),
    "tabs": ("omens.tsv", "1\tBell\n2-3\tFrost\n4\tCrow\n", [OMENS]),
    "min and max": ("omens.csv", "Min,Max,Result\n1,1,Bell\n2,3,Frost\n4,4,Crow\n", [OMENS]),
    "weights": ("omens.csv", "Result,Weight\nBell,1\nFrost,2\nCrow,1\n", [OMENS]),
    "a table to a column": ("a.csv", "Sky,Bog\nRed,Wet\nGrey,Deep\n,Warm\n", ["Bog [d3] 1 Wet; 2 Deep; 3 Warm", "Sky [d2] 1 Red; 2 Grey"]),
    "a caption underneath": ("a.md", "# Two\n\n d2  Sky\n---- ----\n 1   Red\n 2   Grey\n\n: Dawn\n\n+----+------+\n| d2 | Bog  |\n+====+======+\n| 1  | Wet  |\n+----+------+\n| 2  | Deep |\n+----+------+\n\n: Dusk", ["Dawn [d2] 1 Red; 2 Grey", "Dusk [d2] 1 Wet; 2 Deep"]),
    "a square of two dice": ("a.md", "# Omens\n|d66|1-3|4-6|\n|-|-|-|\n|1-2|Bell|Frost|\n|3-6|Crow|Smoke|", ["Omens [d66] 11-13,21-23 Bell; 14-16,24-26 Frost; 31-33,41-43,51-53,61-63 Crow; 34-36,44-46,54-56,64-66 Smoke"]),
    "a sum of dice": ("a.md", "# Omens\n|d4 + d6|Omen|\n|-|-|\n|2-5|Bell|\n|6-10|Frost|", ["Omens [d4+d6] 2-5 Bell; 6-10 Frost"]),
    "Czech dice": ("a.md", "# Omens\n|2k6|Omen|\n|-|-|\n|2-5|Bell|\n|6-12|Frost|", ["Omens [2d6] 2-5 Bell; 6-12 Frost"]),
    "folded in three": ("a.txt", "d6 Omen d6 Omen d6 Omen\n1 Bell 3 Crow 5 Ash\n2 Frost 4 Smoke 6 Rain", ["Omen [d6] 1 Bell; 2 Frost; 3 Crow; 4 Smoke; 5 Ash; 6 Rain"]),
    "numbers that are no fold": ("a.txt", "d2 Omen\n1 Up to 3 bells\n2 Up to 4 crows", ["Omen [d2] 1 Up to 3 bells; 2 Up to 4 crows"]),
    "thirds": ("omens.csv", "Result,Chance\nBell,33.3%\nFrost,33.3%\nCrow,33.3%", ["Omens [d3] 1 Bell; 2 Frost; 3 Crow"]),
    "eighths": ("omens.csv", "Probability,Result\n0.125,Bell\n0.875,Frost", ["Omens [d200] 1-25 Bell; 26-200 Frost"]),
    "cells of any shape": ("a.csv", 'd2,Who,Says,GM\n1,"Ann, Bo",,Liars.\n2,[Cy],"a: b\n\nc",', ["A [d2] 1 Who: Ann, Bo; 2 Who: [Cy]; Says: a: b|c"]),
}
# fmt: on


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_its_tables_and_lints_clean(workspace, form):
    name, text, expected = FORMS[form]
    bring(workspace, name, text)
    assert outlines(workspace) == expected
    assert workspace.diagnostics("lint") == []


def test_columns_can_be_split(workspace):
    bring(workspace, "inn.csv", "d2,Who,Mood\n1,Ann,Sly\n2,Bo,Sad\n", "--split-columns")
    assert outlines(workspace) == ["Inn: Mood [d2] 1 Sly; 2 Sad", "Inn: Who [d2] 1 Ann; 2 Bo"]


def test_gaps_and_overlaps_stay_for_lint(workspace):
    bring(workspace, "a.md", "|d6|Omen|\n|-|-|\n|1|Bell|\n|1|Book|\n|2-4|Frost|")
    assert sorted(workspace.codes("lint")) == ["gap", "overlap"]


def test_what_is_left_out_is_named_with_its_line(workspace):
    text = "# Gear\n|Item|Price|\n|-|-|\n|Rope|5|\n\n# Steps\n1. Sit\n2. Wait\n\n# Sky\n|d2|Sky|\n|-|-|\n|1-2|Red|\n|3-Jan|Grey|"
    told = bring(workspace, "a.md", text).stderr
    assert "a.md:2:1: warning [skipped-table]: skipped `Gear`" in told
    assert "a.md:7:1: warning [skipped-table]: skipped `Steps`" in told
    assert "no range for `3-Jan Grey`" in told
    assert "Grey" in said(tables(workspace)["sky"].text)


def test_links_between_tables_become_draws(workspace):
    text = "# Sky\n|d2|Sky|\n|-|-|\n|1|Over [the bog](#bog)|\n|2|[Rain](rules.md#rain)|\n\n# The Bog\n## Bog\n|d2|Bog|\n|-|-|\n|1-2|[[#Sky]] Wet|"
    told = bring(workspace, "a.md", text).stderr
    assert "Sky [d2] 1 Over the bog ({draw house/bog}); 2 Rain" in outlines(workspace)
    assert "[link-kept-as-text]" in told and "`Rain`" in told


@pytest.mark.parametrize(
    ("text", "reason"),
    [("d6\n1\n2-3\n4-6", "its ranges have no results"), ("Chance,Omen\n50%,Bell\n20%,Crow", "its chances add up to 70%")],
)  # fmt: skip
def test_a_sheet_that_is_no_random_table_is_skipped(workspace, text, reason):
    assert reason in bring(workspace, "a.csv", text, status=1).stderr
