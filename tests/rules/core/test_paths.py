from rules.core.paths import steps_from


def test_steps_are_the_fewest_and_come_nearest_first():
    borders = {"a": "bc", "b": "ad", "c": "ab", "d": "b", "island": ""}
    assert list(steps_from("a", borders.__getitem__).items()) == [("a", 0), ("b", 1), ("c", 1), ("d", 2)]
