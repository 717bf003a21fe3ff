import icepool
import pytest

from dreadpress.engine.chance import Throw
from dreadpress.engine.throws import Ceiling, totals
from dreadpress.language.expressions import Die, Keep


@pytest.mark.parametrize(("sides", "faces"), [(2, (1,)), (6, (6,)), (8, (1, 3, 8)), (40, (35,))])
def test_an_exploding_die_has_the_odds_that_icepool_gives(sides, faces):
    expected = icepool.d(sides).explode(faces, depth=33).map(lambda n: n if n < 32 else 99)
    found = totals(Throw(1, Die(sides, 1, faces)), Ceiling(32, 99)).chances
    assert found == tuple(zip(expected.outcomes(), expected.probabilities(), strict=True))


@pytest.mark.parametrize("end", ["highest", "lowest"])
@pytest.mark.parametrize("die", [Die(1), Die(6), Die(3, fate=True), Die(6, 2), Die(4, 1, (4,))])
@pytest.mark.parametrize(("count", "kept"), [(2, 1), (2, 2), (4, 3), (7, 1), (7, 4)])
def test_kept_dice_have_the_odds_that_icepool_gives(end, die, count, kept):
    one = icepool.Die(dict(totals(Throw(1, die), Ceiling(12, 99)).weights))
    expected = getattr(one, end)(count, kept)
    found = totals(Throw(count, die, Keep(end, kept)), Ceiling(12, 99)).chances
    assert found == tuple(zip(expected.outcomes(), expected.probabilities(), strict=True))
