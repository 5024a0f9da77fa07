from rules.core.paths import breadth_first, dijkstra, path_back, steps_from


def test_steps_are_the_fewest_and_come_nearest_first():
    borders = {"a": "bc", "b": "ad", "c": "ab", "d": "b", "island": ""}
    assert list(steps_from("a", borders.__getitem__).items()) == [("a", 0), ("b", 1), ("c", 1), ("d", 2)]


def test_breadth_first_stops_at_its_limit_and_takes_the_first_of_equal_paths():
    borders = {"a": "cb", "b": "d", "c": "d", "d": "e", "e": ""}
    tree = breadth_first("a", borders.__getitem__, most=2)
    assert list(tree) == ["a", "c", "b", "d"]
    assert path_back(tree, "d") == ["d", "c", "a"]


def test_dijkstra_goes_the_cheap_way_round_and_breaks_ties_by_node_and_then_by_route():
    roads = {"a": {"d": 9, "c": 1, "b": 1}, "b": {"d": 2}, "c": {"d": 2, "a": 1}, "d": {}}

    def onward(cost, node, route):
        return [(cost + toll, near, route + near) for near, toll in roads[node].items()]

    assert list(dijkstra([(0, "a", "")], onward)) == [(0, "a", ""), (1, "b", "b"), (1, "c", "c"), (3, "d", "bd")]
