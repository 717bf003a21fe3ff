"""Gives each table a title and an id of its own, and finds the tables that links lead to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from dreadpress.importers.found import FoundTable, TableLink
from dreadpress.model.items import slug

_LONGEST_ID = 60  # letters, which may take four bytes each of the 255 in a file's name


def tell_apart(tables: Sequence[FoundTable]) -> None:
    """Lengthen the titles that several tables have, with the nearest heading that differs."""
    for group in _alike(tables):
        if len({each.within for each in group}) == 1 and len({each.subject for each in group}) > 1:
            for table in (each for each in group if each.subject):
                table.title = f"{table.title}: {table.subject}"
    for depth in range(1, 1 + max(len(table.within) for table in tables)):
        for group in _alike(tables):
            headings = ["".join(table.within[-depth:][:1]) for table in group]
            if len(set(headings)) == 1:
                continue
            for table, heading in zip(group, headings, strict=True):
                if slug(heading) not in slug(table.title):
                    table.title = f"{heading}: {table.title}"


def _alike(tables: Sequence[FoundTable]) -> list[list[FoundTable]]:
    groups: dict[str, list[FoundTable]] = defaultdict(list)
    for table in tables:
        groups[slug(table.title)].append(table)
    return list(groups.values())


def id_for(title: str) -> str:
    whole = slug(title)
    if len(whole) > _LONGEST_ID:
        whole = whole[:_LONGEST_ID].rpartition("-")[0] or whole[:_LONGEST_ID]
    return whole or "untitled"


class UniqueIds:
    """Gives out ids, with a number after any that is already `taken`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken, self._tries = set(taken), Counter[str]()

    def give(self, wanted: str) -> str:
        given = wanted
        while given in self.taken:
            self._tries[wanted] += 1
            given = f"{wanted}-{self._tries[wanted] + 1}"
        self.taken.add(given)
        return given


class Directory:
    """The tables of one import, by the addresses that their sources know them by."""

    def __init__(self, tables: Sequence[FoundTable], ids: Sequence[str]) -> None:
        self._at: dict[str, list[tuple[str, FoundTable]]] = defaultdict(list)
        for table, table_id in zip(tables, ids, strict=True):
            for address in filter(None, set(table.addresses)):
                self._at[address].append((table_id, table))

    def find(self, link: TableLink, source: FoundTable) -> tuple[str, FoundTable] | None:
        """The one table that a link can mean, looking first in the file that it is in."""
        for address in link.addresses:
            every = self._at.get(address, [])
            found = [each for each in every if each[1].span.file == source.span.file] or every
            if len(found) == 1:
                return found[0]
        return None
