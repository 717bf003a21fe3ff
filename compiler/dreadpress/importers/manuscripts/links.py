"""Gives ids to locations and sections, and turns a manuscript's own links into `<see>`."""

import re
from collections import Counter
from collections.abc import Iterator

from dreadpress.importers.found import STRONG, Fragment, Markup, TableLink, Text, words_of
from dreadpress.importers.manuscripts.outline import Section
from dreadpress.importers.manuscripts.rooms import KEY, ROOM_WORD, address_of, key_and_name
from dreadpress.importers.naming import UniqueIds, id_for
from dreadpress.model.items import slug

_ROOM_NUMBER = re.compile(
    rf"\b({ROOM_WORD} ({KEY}))\b(?![.,-]\d| ?(?:ft|feet|m|metres|meters|x|by)\b)"
)
_LEADS_TO = re.compile(r"(?i)\b(?:to|in|into|at|from|towards?|see|between|enter|via)$")
_COUNTED = re.compile(r"(?!(?:and|or|due|if|where|is|was|by|with|when|in|on)\b)[^\W\d]")
_RESERVED = {"locations", "tables", "sections"}


class Links:
    def __init__(self, root: Section, rooms: list[Section]) -> None:
        self.unique = UniqueIds(_RESERVED | {slug(room.key) for room in rooms})
        self.ids: dict[Section, str] = {}
        self.lost: dict[str, None] = {}
        self._targets: dict[str, Section] = {}
        self._names = Counter(slug(room.heading) for room in rooms)
        for section in (*rooms, *root.walk()):
            for anchor in section.anchors if not section.shows_rooms else ():
                self._targets.setdefault(anchor, section)
        # If a section that stayed one has a location's key, `room 4` could mean either.
        left = (key_and_name(each.heading) for each in root.walk())
        self._doubtful = {found[0].lower() for found in left if found}
        holders = (s for s in root.walk() if any(each.shows_rooms for each in s.sections))
        self._near = {*rooms, *(each for holder in holders for each in (holder, *holder.sections))}
        for room in rooms:
            self._id_of(room)
        self.unique.taken |= {*self._names}

    def _id_of(self, section: Section) -> str:
        if section not in self.ids:
            self.ids[section] = self.unique.give(id_for(section.heading))
        return self.ids[section]

    def written_id(self, section: Section) -> str:
        """A location's id follows from its name, and a section needs none until it is linked."""
        given, name = self.ids.get(section, ""), slug(section.heading)
        return "" if section.key and given == name and self._names[name] == 1 else given

    def resolved(self, text: Text, here: Section) -> Text:
        return tuple(each for piece in self._with_keys(text, here) for each in self._link(piece))

    def _with_keys(self, text: Text, here: Section) -> Iterator[Fragment]:
        """`room 4` leads to that location, and so, near the rooms, does a bold `4` after `to`."""
        in_link = False
        for n, piece in enumerate(text):
            if isinstance(piece, Markup):
                in_link = piece.markup == "[" or (in_link and not piece.markup.startswith("]("))
            if not isinstance(piece, str) or in_link:
                yield piece
            elif here in self._near and self._is_room(piece, here) and _is_led_to(text, n):
                yield TableLink((address_of(piece),), piece)
            else:
                at = 0
                for found in _ROOM_NUMBER.finditer(piece):
                    if self._is_room(found[2], here):
                        yield from (
                            piece[at : found.start()],
                            TableLink((address_of(found[2]),), found[1]),
                        )
                        at = found.end()
                yield piece[at:]

    def _is_room(self, key: str, here: Section) -> bool:
        room = self._targets.get(address_of(key), here)
        return room is not here and key.lower() not in self._doubtful

    def _link(self, piece: Fragment) -> Iterator[Fragment]:
        if not isinstance(piece, TableLink):
            yield piece
        elif not (target := self._targets.get(piece.addresses[0] or " ")):
            self.lost[piece.label] = None
            yield piece.label
        elif piece.label in ("", target.heading):
            yield Markup(f"<see {self._id_of(target)}>", piece.label)
        elif re.search(r"[<>*|\\]", piece.label) or len(piece.label) > 200:
            yield from (piece.label, " (", Markup(f"<see {self._id_of(target)}>"), ")")
        else:
            yield Markup(f"<see {self._id_of(target)} as {piece.label}>", piece.label)


def _is_led_to(text: Text, n: int) -> bool:
    """Whether this piece is in bold as in `down to **4**.`, and not as in `up to **4** rats`."""
    if n < 2 or (*text[n - 1 : n], *text[n + 1 : n + 2]) != (STRONG, STRONG):
        return False
    before, after = words_of(text[n - 2 : n - 1]), words_of(text[n + 2 : n + 3])
    return bool(_LEADS_TO.search(before)) and not _COUNTED.match(after)
