import pickle

import pytest

from dreadpress import cache
from dreadpress.language.grammar import _GRAMMAR
from dreadpress.language.parser_cache import lalr_parser


def test_a_kept_parser_reads_as_a_new_one_does(new_cache):
    new_cache()
    text = "3d6 keep highest 2 + max(1, d(x × 2)) if a and not b else −1"
    new, kept = (lalr_parser(_GRAMMAR).parse(text) for _ in range(2))
    places = [[(t.meta.start_pos, t.meta.end_pos) for t in e.iter_subtrees()] for e in (new, kept)]
    assert new == kept and places[0] == places[1]


def test_nothing_in_the_cache_is_run(new_cache):
    new_cache()
    cache.keep(cache.key_for("parser", _GRAMMAR), pickle.dumps(print))
    with pytest.raises(pickle.UnpicklingError):
        lalr_parser(_GRAMMAR)
