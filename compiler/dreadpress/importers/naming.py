"""Gives each table a title and an id of its own, and finds the tables that links lead to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from dreadpress.importers.found import FoundTable, Link
from dreadpress.model.items import slug

_LONGEST_ID = 60  # letters, which may take four bytes each of the 255 in a file's name


def tell_apart(tables: Sequence[FoundTable]) -> None:
    """Put the headings above them before the titles that several tables have."""
    above = [list(table.within) for table in tables]
    while True:
        same: dict[str, list[int]] = defaultdict(list)
        for n, table in enumerate(tables):
            same[slug(table.title)].append(n)
        unclear = [
            n
            for group in same.values()
            if len({tuple(above[n]) for n in group}) > 1
            for n in group
            if above[n]
        ]
        if not unclear:
            return
        for n in unclear:
            heading = above[n].pop()
            if slug(heading) not in slug(tables[n].title):
                tables[n].title = f"{heading}: {tables[n].title}"


def id_for(title: str) -> str:
    return slug(title)[:_LONGEST_ID].strip("-") or "untitled"


def numbered(ids: Sequence[str], taken: Collection[str]) -> list[str]:
    """The same ids, with a number after any that is already in use."""
    used, tries, result = set(taken), Counter[str](), []
    for wanted in ids:
        given = wanted
        while given in used:
            tries[wanted] += 1
            given = f"{wanted}-{tries[wanted] + 1}"
        used.add(given)
        result.append(given)
    return result


class Directory:
    """The tables of one import, by the addresses that their sources know them by."""

    def __init__(self, tables: Sequence[FoundTable], ids: Sequence[str]) -> None:
        self._at: dict[str, list[tuple[str, FoundTable]]] = defaultdict(list)
        for table, table_id in zip(tables, ids, strict=True):
            for address in filter(None, set(table.addresses)):
                self._at[address].append((table_id, table))

    def find(self, link: Link, source: FoundTable) -> tuple[str, FoundTable] | None:
        """The one table that a link can mean, looking first in the file that it is in."""
        for address in link.addresses:
            every = self._at.get(address, [])
            found = [each for each in every if each[1].span.file == source.span.file] or every
            if len(found) == 1:
                return found[0]
        return None
