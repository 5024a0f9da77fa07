from rules.core.charts import history
from rules.core.scene import Side

SIDES = {1: Side("Ada", "#ff0000"), 2: Side("Bo", "#0000ff")}


def test_the_last_figures_of_each_turn_count_and_the_leader_is_told_first():
    chart = history("Gold", SIDES, [(1, {1: 5, 2: 1}), (2, {1: 9, 2: 9}), (2, {2: 1200})], goal=2000)
    assert (chart.steps, [series.values for series in chart.series]) == ((1, 2), [(5, 0), (1, 1200)])
    assert chart.goal_label == "2,000 to win"
    assert chart.alt == (
        "Gold, from turn 1 to 2. Bo ends with 1,200, from a peak of 1,200. Ada ends with 0, from a peak of 5."
    )


def test_no_turns_give_an_empty_chart():
    assert history("Gold", SIDES, []).series == ()
