from dreadpress.art.svg import through


def test_a_path_has_one_decimal_and_no_needless_zero_or_sign():
    points = [(-0.04, 0), (-10.0, 100.04), (-0.25, 20.96), (0.06, 3)]
    assert through(points) == "M0 0L-10 100L-0.2 21L0.1 3"
