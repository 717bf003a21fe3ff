"""Every field reaches every format, or the build says that it is lost.

For a new key, do one of these:

- Give it a marker in the workspace (see `keys.MARKER`), which each format must then hold.
- If its value cannot hold a marker, as a flag or a link cannot, add its sign to `SIGNS`.
- If a format cannot hold it, warn with `lost-in-export`, naming the key in backticks.
- If no reader of a format would look for it, say why in `UNSEEN`.
"""

import re
from fnmatch import fnmatchcase

import pytest

from reference.built import FORMATS, TABLE_FORMATS
from reference.keys import SOURCE, kind_of, schema_keys, uses

USES = uses()
EVERY = (*FORMATS, "show")
BOOKS = ("pdf", "epub", "markdown")
NOT_BOOKS = tuple(each for each in EVERY if each not in BOOKS)

# The formats, the keys, and why no reader sees those there.
UNSEEN = [
    (EVERY, "*.$schema", "It is for an editor."),
    (EVERY, "*.id *.aliases pack.requires", "It says what links lead to."),
    (EVERY, "*.audience", "It says which edition has the thing."),
    (EVERY, "game.gm scenario.private_sheets.*", "It says which player has what. tests/views looks at the players' files."),
    (EVERY, "theme.* *.theme common.theme.* common.font-family.* pack.language scenario.handouts.style", "It is a look, and not words."),
    (EVERY, "pack.labels*", "It replaces generated words. tests/languages follows them into every format."),
    (EVERY, "game.aid.large game.aid.panels.starts game.aid.panels.write.lines", "It is layout."),
    (EVERY, "game.*.packets game.guide.safety *.run_sheet", "It says where a thing is printed."),
    (EVERY, "*.cover.layout packet.include.*", "It says what is printed, and how. tests/document/test_anthologies.py holds it to that."),
    (EVERY, "game.check.* game.cost.* game.amounts.* game.wording.* game.courses madness.course game.playstyle.targets pack.content_warnings", "It is what `check` and `lint` hold writers to."),
    (EVERY, "game.section.prompt game.section.required game.section.type game.section.names game.section.links game.section.count", "It says what a writer may type."),
    (EVERY, "game.field.prompt game.field.required game.field.type game.field.names game.field.links game.field.many", "It says what a writer may type."),
    (EVERY, "game.players game.characters", "A reader is told a scenario's own players and characters."),
    (EVERY, "game.track.typical", "It is what rolls assume, and no rule."),
    (EVERY, "game.chart.rows.is", "It is written out only to be given a `summary`, which is printed in its place."),
    (EVERY, "game.track.from game.input.from game.input.matching game.input.site", "It says how the site's screen is filled in. tests/outputs/engine plays it."),
    (EVERY, "game.example.set game.example.choose", "It is for `check`. The example's text tells the situation."),
    ([*BOOKS, "html", "foundry", "obsidian", "show"], "game.input.default", "It is where a form starts, and no rule."),
    ([*BOOKS, "html", "foundry", "obsidian"], "game.input.is", "A wide range only bounds a form. A narrow one is printed."),
    (EVERY, "game.odds.playstyle game.odds.of game.odds.set", "It says how the printed odds are worked out."),
    (EVERY, "game.outcome.fails *.usual", "It says how chances are worked out."),
    (EVERY, "game.playstyle.watch", "It chooses the curves of a drawing, which tests/art looks at."),
    (NOT_BOOKS, "game.aid.* packet.*", "Aids and packets are ways of printing other things."),
    (["show"], "pack.* game.track.* game.ending.* game.chart.* game.formula.*", "It shows one item, and these are a whole pack's."),
    (["foundry"], "table.inner-table.dice", "Rows are renumbered, as any table's are."),
    (["show"], "*.image", "A terminal shows the picture's `alt`."),
    (TABLE_FORMATS, "pack.description", "They hold a pack's tables and credits."),
    (["foundry", "datasworn", "tracery", "roll20"], "table.dice madness.dice mutation.dice *.row.weight", "Rows are renumbered. tests/outputs/exports holds them to their odds."),
    (["foundry", "obsidian", *TABLE_FORMATS], "*.overlap", "Every row that matches comes up. tests/outputs/exports holds them to that."),
    (["tracery"], "*.row.again common.again.*", "The grammar rolls again itself."),
]  # fmt: skip


def picture(alt):
    return rf"\.svg ... {alt}|{alt} ... \.svg|figure: {alt}"


# A pattern for each key that can hold no marker. ` ... ` is a few words with no marker among them.
SIGNS = {
    "common.again.times": "roll twice more|times 2",
    "common.again.ignoring": "ignoring (min )?8",
    "common.again.distinct": "ignoring repeats|distinct true",
    "common.exit.hidden": "SecondRoom ... hidden|ExitText ... hidden true",
    "common.exit.needs": "needs ... RoomClue",
    "common.exit.to": "exits ... (SecondRoom|locations.2)",
    "common.exit.one_way": "ThirdRoom ... one.way",
    "common.section.show": "ShownHeading ... ClockName",
    "common.effect.by": "(gm chooses|by gm) ... ChoiceName",
    "game.aid.panels.tracks": "BlankLabel ... TrackName ... TrackText ... ConditionName",
    "game.aid.panels.show": "(AidText|TrackText ... ConditionName) ... RollName",
    "game.chart.of": "strides",
    "game.example.dice": "ExampleText ... (d4\\W+|dice )2",
    "game.example.result": "ExampleText ... result 2",
    "game.example.outcome": "ExampleText ... (OutcomeName|outcome sunk)",
    "game.example.tracks": "ExampleText ... OutcomeName ... OptionName ... TrackName ... 1",
    "game.formula.takes": "(for|takes) oars",
    "game.input.is": r"offer ... (1\W20|1 to 20|min 1 max 20)",
    "game.input.default": r"offer ... \b17\b",
    "game.move.roll": "9019 ... RollName",
    "game.move.weight": "weight 3",
    "game.odds.columns": "OddsHeading ... (9022 ... )?miles 0 ... miles 1",
    "game.outcome.by": "(gm chooses|by gm) ... OptionName",
    "game.playstyle.characters": "2 characters",
    "game.playstyle.horizon": "for 5 rolls",
    "game.roll.odds": r"OutcomeName ... (50%|50\.0%|1/2) ... (25%|25\.0%|1/4)",
    "game.track.held_by": "the gm keeps|held_by gm",
    "horror.game": "horror for ... (PackTitle|fen)|PackTitle . dossier|HorrorDescription ... game ... (fen|PackTitle)",
    "horror.images.image": picture("SketchAlt"),
    "horror.tables": "SketchSecret ... tables ... MutationTitle",
    "madness.deck": "WhimName ... tick off|deck true ... WhimName",
    "madness.dice": r"\b1?d10\b",
    "madness.overlap": "Fit(Warning|Secret) ... every row|MadnessDescription ... overlap true",
    "madness.row.again": "roll 3 more",
    "madness.row.weight": r"\b1(\W| max )9\b ... FitName",
    "mutation.deck": "MarkName ... tick off|deck true ... MarkName",
    "mutation.dice": r"\b1?d12\b",
    "mutation.overlap": "Change(Warning|Secret) ... every row|MutationDescription ... overlap true",
    "mutation.row.again": "roll 4 more",
    "mutation.row.weight": r"\b1(\W| max )11\b ... ChangeName",
    "packet.back_cover.image": picture("BackAlt"),
    "packet.isbn": "isbn 978-0-306-40615-7",
    "packet.contents": "HeavyRow ... BareRow ... by HorrorAuthor",
    "packet.cover.image": picture("PacketAlt"),
    "scenario.clues.chance": "ClueRoll ... 37%",
    "scenario.scenes.chance": "SceneRoll ... 61%",
    "scenario.clues.essential": "VitalClue ... (SceneName ... OpenScene ... )?essential",
    "scenario.clues.found_in": "found in ... SceneName ... OpenScene",
    "scenario.clues.leads_to": "RevelationName ... leads to ... LockedScene",
    "scenario.clues.needs": "ClueRoll ... needs ... ClueName|LockedClue ... LockedScene ... needs ... ClueName",
    "scenario.clues.reveals": "reveals ... RevelationName",
    "scenario.cover.image": picture("CoverAlt"),
    "scenario.game": "scenario for ... (PackTitle|fen)|ScenarioPitch ... game ... (fen|PackTitle)",
    "scenario.guide": "guide ... CastName",
    "scenario.handouts.found_in": "(found|given) in ... PlaceName",
    "scenario.handouts.image": picture("WithheldAlt"),
    "scenario.images.image": picture("PictureAlt"),
    "scenario.locations.cast": "who ... FreeMiller",
    "scenario.locations.exits": "ThirdRoom ... exits ... (SecondRoom|locations.2)",
    "scenario.locations.image": picture("RoomAlt"),
    "scenario.locations.start": "start here",
    "scenario.maps.image": picture("MapAlt"),
    "scenario.maps.pins": "9042 ... FirstRoom ... MapDescription|pins ... 40 ... 62",
    "scenario.omens.loud": "FlagLabel",
    "scenario.omens.means": "means ... TermName",
    "scenario.omens.seen_by": "seen by ... CastName ... CharacterName",
    "scenario.players": r"2\W3 players|players\W+2\W3",
    "scenario.quarry": "quarry ... HorrorTitle",
    "scenario.revelations.essential": "RevelationName ... (RevelationDescription ... )?essential",
    "scenario.revelations.leads_to": "leads to ... OpenScene",
    "scenario.scenes.cast": "who ... CastName",
    "scenario.scenes.ending": "OpenScene ... (OpenAloud ... )?an ending",
    "scenario.scenes.essential": "OpenScene ... (OpenAloud ... )?essential",
    "scenario.scenes.leads_to": "leads to ... LockedScene ... (ClueName ... )?OpenScene",
    "scenario.scenes.location": "where ... PlaceName",
    "scenario.scenes.needs": "LockedScene ... needs ... ClueName",
    "scenario.scenes.start": "opening scene",
    "scenario.tables": "PictureSecret ... tables ... MadnessTitle",
    "table.deck": "tick off each row|deck true",
    "table.roll_each": "once for each column|roll_each true|column-1",
    "table.dice": r"\b2d4\b",
    "table.inner-table.deck": "tick off each row|deck true",
    "table.inner-table.roll_each": "once for each column|roll_each true|column-1",
    "table.inner-table.dice": r"\b3d4\b",
    "table.inner-table.overlap": "OtherRow ... every row|TalkDescription ... overlap true",
    "table.overlap": "(RowWarning|ConditionName) ... every row|TableDescription ... overlap true",
    "table.row.weight": r"\b1(\W| max )7\b ... HeavyRow",
}
# A title may come anywhere, as the running head of a page.
_MARKERS = sorted({each for use in USES for each in use.markers if not each.endswith("Title")})
_GAP = rf"(?:(?!{'|'.join(_MARKERS)}).){{0,200}}?"


def is_unseen(key, format):
    patterns = (each for formats, keys, _ in UNSEEN if format in formats for each in keys.split())
    return any(fnmatchcase(key, each) for each in patterns)


def is_of_tables(use):
    """It is in a table, or in the pack.yaml that credits one."""
    if kind_of(use.file) == "pack":
        return (SOURCE / use.file.parent / "tables").exists()
    return kind_of(use.file) in ("table", "madness", "mutation")


def is_of_a_packets_sections(use):
    """They have the keys that a scenario's have."""
    return kind_of(use.file) == "packet" and use.key.startswith("common.section")


def is_reported(use, format, warnings):
    """A warning names the key, and either points into its file or lists its item."""
    places = (use.file.as_posix(), f"/{use.file.stem}")
    return any(
        f"[lost-in-export]: {format} " in each
        and f"`{use.key.rpartition('.')[2]}`" in each
        and any(place in each for place in places)
        for each in warnings
    )


def missing(use, words):
    patterns = {each: rf"(?<!\d){each}(?!\d)" for each in use.markers}
    if use.key in SIGNS:
        patterns["its sign"] = SIGNS[use.key].replace(" ... ", _GAP)
    return [name for name, each in patterns.items() if not re.search(each, words, re.IGNORECASE)]


@pytest.mark.slow
@pytest.mark.parametrize("format", EVERY)
def test_every_field_is_carried_or_reported(built, format):
    words, lost = built.words(format), set()
    for use in USES:
        if format in TABLE_FORMATS and not is_of_tables(use):
            continue
        key = "packet.sections" if is_of_a_packets_sections(use) else use.key
        if is_unseen(key, format) or is_reported(use, format, built.warnings):
            continue
        lost |= {f"{use.key} ({each})" for each in missing(use, words)}
    assert sorted(lost) == [], f"{format} loses, with no warning: {', '.join(sorted(lost))}"


def test_every_key_can_be_looked_for_or_is_unseen():
    traced = {use.key for use in USES if use.markers or use.has_keys} | set(SIGNS)
    untraced = (schema_keys() | {use.key for use in USES}) - traced
    assert [key for key in sorted(untraced) if not all(is_unseen(key, f) for f in EVERY)] == []


def test_the_lists_name_only_keys_that_there_are():
    keys = {use.key for use in USES}
    patterns = [*SIGNS, *(each for _, listed, _ in UNSEEN for each in listed.split())]
    assert [each for each in patterns if not any(fnmatchcase(key, each) for key in keys)] == []
