import pytest

from rules.core.land import window_on


@pytest.mark.parametrize(
    ("middle", "size", "window"),
    [((5, 4), (3, 3), (4, 3, 3, 3)), ((0, 7), (3, 3), (0, 5, 3, 3)), ((9, 0), (4, 20), (6, 0, 4, 8))],
)
def test_a_window_is_centred_as_far_as_the_map_allows(middle, size, window):
    assert window_on(middle, size, (10, 8)) == window
