"""Any graph is laid out whole, with no line through a box and no two along one lane."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreadpress.art import map_sheets
from dreadpress.art.map_sheets import sheets
from dreadpress.art.orthogonal_routing import LANES


def box(cell):
    return {(cell[0] * LANES + x, cell[1] * LANES + y) for x in (-1, 0, 1) for y in (-1, 0, 1)}


def sound_sheets(count, edges, columns, rows):
    laid = sheets(count, tuple(edges), columns, rows)
    assert {node for sheet in laid for node in sheet.cells} == set(range(count))
    assert sorted(number for sheet in laid for number in sheet.routes) == [*range(len(edges))]
    for sheet in laid:
        assert len(set(sheet.cells.values())) == len(sheet.cells)
        assert all(0 <= x < columns and 0 <= y < rows for x, y in sheet.cells.values())
        boxes = set().union(*map(box, sheet.cells.values()))
        steps = Counter(frozenset(s) for route in sheet.routes.values() for s in pairwise(route))
        assert set(steps.values()) <= {1}
        for number, route in sheet.routes.items():
            start, end = (box(sheet.cells[each]) for each in edges[number])
            assert route[0] in start and route[-1] in end and boxes.isdisjoint(route[1:-1])
    return laid


@settings(max_examples=25)
@given(st.lists(st.permutations(range(12)).map(lambda p: (p[0], p[1])), max_size=20), st.data())
def test_any_graph(edges, data):
    assert sound_sheets(12, edges, data.draw(st.integers(2, 5)), data.draw(st.integers(2, 9)))


def dungeon(count, seed):
    """Rooms that could be built: each is beside an earlier one, and some have more doors."""
    chance, cells, edges = Random(seed), [(0, 0)], set()
    while len(cells) < count:
        x, y = cells[old := chance.randrange(len(cells))]
        if (new := chance.choice([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])) not in cells:
            edges.add((old, len(cells)))
            cells.append(new)
    for (a, (x, y)), (b, (u, v)) in combinations(enumerate(cells), 2):
        if abs(x - u) + abs(y - v) == 1 and chance.random() < 0.3:
            edges.add((a, b))
    return sorted(edges)


@pytest.mark.parametrize(("count", "most_sheets"), [(2, 1), (9, 1), (20, 1), (33, 1), (64, 3)])
def test_a_building_has_few_crossings(count, most_sheets):
    laid = sound_sheets(count, dungeon(count, count), 5, 10)
    assert len(laid) <= most_sheets
    assert sum(sheet.faults[1] for sheet in laid) <= count // 20


def test_a_corridor_with_many_doors_is_on_each_sheet():
    laid = sound_sheets(26, [(0, n) for n in range(1, 26)], 5, 10)
    assert [0 in sheet.cells for sheet in laid] == [True] * 3


def test_a_tangle_is_shared_out():
    laid = sound_sheets(10, list(combinations(range(10), 2)), 5, 10)
    assert all(sheet.faults[1] <= len(sheet.routes) for sheet in laid)


def test_the_same_graph_gives_the_same_sheets():
    graph = 15, tuple(dungeon(15, 1)), 4, 6
    assert sheets.__wrapped__(*graph) == sheets.__wrapped__(*graph)


def test_a_hopeless_tangle_is_laid_out_whole_with_one_try_at_each_sheet(monkeypatch):
    tries, placed = [], map_sheets.placed
    monkeypatch.setattr(map_sheets, "placed", lambda *a, **k: tries.append(a) or placed(*a, **k))
    assert len(sound_sheets(13, [*combinations(range(13), 2)], 5, 8)) == len(tries)
