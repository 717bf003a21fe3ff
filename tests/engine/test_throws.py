import icepool
import pytest

from dreadpress.engine.chance import Throw
from dreadpress.engine.throws import Ceiling, totals
from dreadpress.language.expressions import Die


@pytest.mark.parametrize(("sides", "faces"), [(2, (1,)), (6, (6,)), (8, (1, 3, 8)), (40, (35,))])
def test_an_exploding_die_has_the_odds_that_icepool_gives(sides, faces):
    expected = icepool.d(sides).explode(faces, depth=33).map(lambda n: n if n < 32 else 99)
    found = totals(Throw(1, Die(sides, 1, faces)), Ceiling(32, 99)).chances
    assert found == tuple(zip(expected.outcomes(), expected.probabilities(), strict=True))
