"""For a test whose cases are each slow, of which `make test` should still run some."""

import pytest


def slow_except(cases, *quick):
    """The cases for `parametrize`, with all but these marked `slow`."""
    assert all(each in cases for each in quick)
    return [each if each in quick else pytest.param(each, marks=pytest.mark.slow) for each in cases]
