import pytest

from helpers.ebooks import assert_conforms


@pytest.mark.slow
@pytest.mark.parametrize("book", ["fen", "tales/crossing", "tales/mill"])
def test_a_rulebook_a_scenario_and_one_with_a_map_pass(built, book):
    assert_conforms(built.workspace.root / f"build/gm/epub/{book}.epub")
