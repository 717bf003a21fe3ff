"""Finds the numbered rooms in an outline, and takes them out of it as locations."""

import re
from dataclasses import dataclass
from itertools import pairwise

from dreadpress.importers import keys
from dreadpress.importers.found import ImportJob, TableLink, Text, words_of
from dreadpress.importers.manuscripts.blocks import (
    Block,
    Heading,
    Items,
    Panel,
    Paragraph,
    trimmed,
)
from dreadpress.importers.manuscripts.outline import Section
from dreadpress.importers.manuscripts.panels import run_in
from dreadpress.importers.sizes import check_sections
from dreadpress.model.items import slug

ROOM_WORD = r"(?i:room|area|location|hex)"
KEY = r"(?:[A-Z]{1,2}-?|\d\.)?\d{1,4}[a-zA-Z]?"
_KEYED = re.compile(
    rf"(?P<word>{ROOM_WORD} )?[#(\[]?(?P<key>{KEY}|[A-Z](?=[.):]))"
    r"(?:[.):\]]* ?[-–—:] ?(?!\d)|[.):\]]* |[.):\]]*$)(?P<name>.*)"
)
_PLACES = re.compile(
    r"(?i)\b(?:rooms?|areas?|locations?|places|key(?:ed)?|map|levels?|floors?|decks?|pois?|hexes"
    r"|points of interest|dungeon|upstairs|downstairs|grounds)\b"
)
_A_PLACE = re.compile(
    r"(?i)(?:room|hall|hallway|house|way|yard|\b(?:cellar|kitchen|attic|library|study|chamber|crypt"
    r"|cave|cavern|corridor|entrance|stairs?|tower|chapel|garden|vault|cell|office|tomb|shrine|lair"
    r"|bridge|gate|well|porch|landing|nursery|pantry|parlou?r|basement|tunnel|cabin|foyer|lobby))s?\b"
)
_NOT_PLACES = re.compile(
    r"(?i)\b(?:steps?|procedure|timeline|events|scenes|acts?|clues|rumou?rs|hooks|endings?|rules"
    r"|how to|handouts|characters|npcs|cast|days?|nights?|phases|stages|outcomes|contents|tips)\b"
)
_A_CHAPTER = re.compile(
    r"(?i)(?:the )?(?:intro(?:duction)?|background|overview|synopsis|summary|conclusion|appendix"
    r"|appendices|credits|aftermath|prologue|epilogue|hooks?|set-?up|running \w+|npcs|cast|endings?"
    r"|characters|handouts|rewards|finale|climax|resolution|locations|rooms)\b"
)
_LONGEST_KEY, _LONGEST_NAME = 5, 80


@dataclass
class _Run:
    """The rooms among one section's subsections."""

    parent: Section
    rooms: list[tuple[Section, str, str]]  # each with its key and its name


def take_rooms(root: Section, job: ImportJob) -> list[Section]:
    """The locations. A section that `shows_rooms` is left where they stood."""
    for section in list(root.walk()):
        _split_run_ins(section)
    check_sections(len(list(root.walk())) - 1)
    groups = _neighbours(root, _runs(root))
    if not groups:
        return []
    chosen = max(groups, key=lambda group: sum(len(run.rooms) for run in group))
    for run in (run for group in groups if group is not chosen for run in group):
        first = run.rooms[0][0]
        message = f"the numbered rooms from `{first.heading}` on stay as sections"
        hint = (
            "A scenario has one run of locations, with no key used twice. To join these to it, "
            "give them keys such as `B1`, and put them next to the others."
        )
        job.changed(first.line, message, hint)
    rooms: list[Section] = []
    for run in chosen:
        at = run.parent.sections.index(run.rooms[0][0])
        rooms += (taken := _take(run))
        if len(chosen) > 1:
            links = ([Paragraph((TableLink((address_of(r.key),), r.heading),))] for r in taken)
            above = list(run.parent.sections[at - 1].walk())[-1] if at else run.parent
            above.blocks.append(Items(None, [list(each) for each in links]))
    _leave_place(chosen, at, root)
    return rooms


def address_of(key: str) -> str:
    return f"key {key.lower()}"


def key_and_name(heading: str) -> tuple[str, str] | None:
    found = _KEYED.fullmatch(heading)
    if not found or len(found["key"]) > _LONGEST_KEY or not (found["name"] or found["word"]):
        return None
    is_year = re.fullmatch(r"1\d{3}|20\d\d", found["key"]) and not found["word"]
    is_time = re.fullmatch(r"(?i)[ap]\.?m\b.*|o.clock.*", found["name"])
    return None if is_year or is_time else (found["key"], found["name"].strip() or heading)


def _follows(before: str, after: str) -> bool:
    """As 4 follows 3, 3a follows 3, B1 follows A7, and B follows A."""
    first, second = (re.fullmatch(r"(.*?)(\d*)([a-zA-Z]?)", each) for each in (before, after))
    assert first and second
    if not (first[2] and second[2]):
        return not (first[2] or second[2]) and ord(after) == ord(before) + 1
    if first[1] != second[1]:
        return int(second[2]) <= 1
    return int(second[2]) - int(first[2]) in (0, 1) or len(second[2]) > 2


def _are_rooms(parent: str, headings: list[str], needs_a_sign: bool = False) -> bool:
    """Chapters, steps and scenes are numbered too."""
    found = [each for heading in headings if (each := key_and_name(heading))]
    said = sum(bool(re.match(ROOM_WORD, heading)) for heading in headings)
    if found and said == len(headings):
        return True
    steps = [_follows(a, b) for (a, _), (b, _) in pairwise(found)]
    if not steps or 2 * sum(steps) < len(steps) or keys.dice_in(parent):
        return False
    if 2 * sum(bool(_A_PLACE.search(name)) for _, name in found) > len(found):
        return True
    if any(_A_CHAPTER.match(name) for _, name in found) or _NOT_PLACES.search(parent):
        return False
    return not needs_a_sign or bool(_PLACES.search(parent))


def _opening(block: Block, number: int | None = None) -> tuple[str, Text]:
    """The heading of a room that opens this paragraph in bold, if one does, and the rest."""
    if not isinstance(block, Paragraph):
        return "", ()
    text, typed = block.text, "" if number is None else f"{number}. "
    if not typed and isinstance(text[0], str) and re.fullmatch(rf"{KEY}[.):]? ", text[0]):
        text, typed = text[1:], str(text[0])
    bold, rest = run_in(text)
    heading = f"{typed}{bold}".rstrip(".: –—-")
    goes_on = words_of(rest)[:1].islower() and bold[-1:] not in ".:–—-"  # `**3 rats** nest here`
    if not bold or goes_on or len(heading) > _LONGEST_NAME or not key_and_name(heading):
        return "", ()
    return heading, trimmed(rest, " .:–—-")


def _split_run_ins(section: Section) -> None:
    """Rooms that are paragraphs or entries of a list become subsections."""
    above: list[Block] = []
    rooms: list[Section] = []
    from_a_list = False

    def begin(heading: str, text: Text, line: int, more: list[Block]) -> None:
        opening: list[Block] = [Paragraph(text, line)] if text else []
        rooms.append(Section(heading, line, [slug(heading)], [*opening, *more]))

    for block in section.blocks:
        if isinstance(block, Items) and all(block.items):
            numbers = [
                None if block.start is None else block.start + n for n in range(len(block.items))
            ]
            openings = [_opening(i[0], n) for i, n in zip(block.items, numbers, strict=True)]
            if all(heading for heading, _ in openings):
                from_a_list = from_a_list or block.start is not None
                for (heading, text), item in zip(openings, block.items, strict=True):
                    begin(heading, text, block.line, item[1:])
                continue
        heading, text = _opening(block)
        if heading and isinstance(block, Paragraph):
            begin(heading, text, block.line, [])
        else:
            (rooms[-1].blocks if rooms else above).append(block)
    if _are_rooms(section.heading, [room.heading for room in rooms], from_a_list):
        section.blocks, section.sections = above, [*rooms, *section.sections]


def _runs(section: Section) -> list[_Run]:
    """In the order of the text. Rooms may have numbered parts, but chapters hold whole runs."""
    inner = [run for each in section.sections for run in _runs(each)]
    keyed = [(each, *found) for each in section.sections if (found := key_and_name(each.heading))]
    if not _are_rooms(section.heading, [each.heading for each, _, _ in keyed]):
        return inner
    within = {part for each, _, _ in keyed for part in each.walk()}
    if sum(len(run.rooms) for run in inner if run.parent in within) >= len(keyed):
        return inner
    runs = [_Run(section, [])]
    used: set[str] = set()
    for room in keyed:
        if room[1].lower() in used:
            runs.append(_Run(section, []))
            used.clear()
        used.add(room[1].lower())
        runs[-1].rooms.append(room)
    order = {each: n for n, each in enumerate(section.walk())}
    runs += [run for run in inner if run.parent not in within]
    return sorted(runs, key=lambda run: order[run.rooms[0][0]])


def _neighbours(root: Section, runs: list[_Run]) -> list[list[_Run]]:
    """Runs go together, as the floors of a house do, if they are adjacent and no key clashes."""
    order = {each: n for n, each in enumerate(root.walk())}
    groups: list[list[_Run]] = []
    used: set[str] = set()
    for run in runs:
        own = {slug(key) for _, key, _ in run.rooms}
        last = groups[-1][-1] if groups else None
        end = order[list(last.rooms[-1][0].walk())[-1]] if last else 0
        if not last or own & used or order[run.parent] > end + 2 or run.parent is last.parent:
            groups.append([])
            used = set()
        groups[-1].append(run)
        used |= own
    return groups


def _take(run: _Run) -> list[Section]:
    """A section between two rooms, such as a monster's, goes with the room above it."""
    siblings, named = run.parent.sections, {room: (key, name) for room, key, name in run.rooms}
    start, end = siblings.index(run.rooms[0][0]), siblings.index(run.rooms[-1][0]) + 1
    rooms: list[Section] = []
    for each in siblings[start:end]:
        if each in named:
            each.key, each.heading = named[each]
            each.anchors += [slug(each.heading), address_of(each.key)]
            rooms.append(each)
        else:
            rooms[-1].sections.append(each)
    del siblings[start:end]
    for room in rooms:
        room.anchors = [anchor for part in room.walk() for anchor in part.anchors]
        room.blocks += [block for part in room.sections for block in _flattened(part, 1)]
        room.sections = []
    return rooms


def _flattened(section: Section, level: int) -> list[Block]:
    inner = [
        *section.blocks,
        *(b for each in section.sections for b in _flattened(each, level + 1)),
    ]
    if section.is_secret:
        return [Panel("SECRET", inner, (section.heading,))]
    return [Heading(level, section.heading, section.line), *inner]


def _leave_place(runs: list[_Run], at: int, root: Section) -> None:
    """A heading that stands over nothing but the rooms becomes theirs."""
    parent, place = runs[-1].parent, Section("", shows_rooms=True)
    above = parent.sections[at - 1] if at else None
    if len(runs) > 1 and parent is not root and at == len(parent.sections):
        holder = next(each for each in root.walk() if parent in each.sections)
        holder.sections.insert(holder.sections.index(parent) + 1, place)
    elif above and not (above.blocks or above.sections):
        above.shows_rooms = True
    elif parent is not root and not (parent.blocks or parent.sections):
        parent.shows_rooms = True
    else:
        parent.sections.insert(at, place)
