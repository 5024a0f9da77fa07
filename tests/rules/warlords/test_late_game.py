"""What keeps a large empire quick to play: battles in reach, rally points on the panel and map, and short reports."""

from rules.core.dice import Dice, key_from_seed
from rules.warlords.orders import Attack, End, Park, Produce, Rally
from rules.warlords.report import answer, report
from rules.warlords.scene import scene
from rules.warlords.turn import resolve
from rules.warlords.view import View
from tests.rules.warlords.kit import menu, small_rules, state_of

FRONT = """
cities: {loremark: {owner: Ada}, enmouth: {owner: Ada}, troy: {owner: Bo}, kor: {owner: Bo}, khamar: {owner: Ada}}
players:
  Ada:
    empire: elvallie
    gold: 99
    stacks:
      1: {at: "17,3", armies: [8 giants]}
      2: {at: "17,2", armies: [2 giants]}
      3: {at: "20,7", armies: [3 heavy_infantry]}
      4: {at: "20,8", armies: [3 heavy_infantry]}
      5: {at: "21,3", armies: [dragons], rest: parked}
  Bo:
    empire: sirians
    stacks: {1: {at: kor, armies: [4 heavy_infantry]}, 2: {at: marthos, armies: [8 dragons]}}
"""


def view_after(*batches):
    rules, state, events = small_rules(), state_of(FRONT), []
    for batch in batches:
        outcome = resolve(rules, state, {state.acting: batch}, Dice(key_from_seed(1)))
        state = outcome.state
        events += outcome.events
    return View(rules, state, "Ada"), events


def test_the_panel_opens_on_likely_battles_each_with_the_least_stack_that_will_do():
    view, _ = view_after()
    assert [choice.order for choice in menu(view, [], []).choices[:2]] == ["attack Kor with 1", "attack Troy with 2"]
    view, _ = view_after([Park(1), Park(2)])
    (siege,) = menu(view, [], ["battles"]).choices
    assert siege.order == "attack Kor with 3"
    assert "with 4 to follow. 3 armies v 4 of Bo" in siege.hint


def test_the_answer_to_several_battles_has_each_outcome_and_no_duel():
    view, events = view_after([Attack(3, "kor"), Attack(1, "kor")])
    told = answer(view, events).lines
    assert sum(" attacked Bo at Kor" in line for line in told) == 2
    assert not [line for line in told if " round" in line]


def test_a_rally_point_is_two_taps_and_the_front_comes_first():
    view, _ = view_after()
    assert menu(view, [], ["rally"]).choices[0].order == "rally everywhere to Khamar"
    assert menu(view, [], ["celvallie", "rally"]).choices[0].order == "rally Elvallie to Khamar"
    view, _ = view_after([Rally(None, "khamar")])
    assert menu(view, [], ["rally"]).choices[0].order == "stop rally"


def test_a_rally_point_is_on_its_owners_map_and_in_their_report():
    bulk = [Produce(key, "heavy_infantry") for key in ("elvallie", "loremark", "enmouth")]
    view, events = view_after([Rally(None, "khamar"), *bulk, End()], [End()], [End()], [End()])

    def banners(reader):
        spots = scene(View(view.rules, view.state, reader), []).lands[0].spots
        return [spot.at for spot in spots if any(token.shape == "banner" for token in spot.tokens)]

    assert (banners("Ada"), banners("Bo")) == ([(12, 0)], [])
    assert len(scene(view, [], "production").lands[0].routes) == 3
    told = [line for section in report(view, events).private for line in section.lines]
    assert "Khamar, for 3 cities: 3 armies on the way" in told
    assert "✓ produce Heavy Infantry in 3 cities, for 12 gold" in told
