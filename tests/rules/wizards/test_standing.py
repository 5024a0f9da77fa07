"""Standing and bulk orders, typed and tapped, over several turns."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.ruleset import Outcome
from rules.core.stewards import Delegation
from rules.wizards.events import Battle, Notice, Side
from rules.wizards.orders import Build, Control, Move
from rules.wizards.preview import preview
from rules.wizards.stewards import DEPARTMENTS, steward
from tests.rules.wizards.kit import RULES, play, read, state_of, view_of, write
from tests.rules.wizards.midgame import after, paper, told, typed
from tests.rules.wizards.test_menu import tap

ROAD = """
turn: 2
regions: {1: {name: Home}, 2: {name: Middle}, 3: {name: Far}}
wizards:
  Ada: {city: "1,5", stock: {gold: 9000, food: 9000, wood: 3000, stone: 2000}, charted: [1, 2, 3]}
  Bo: {city: "3,5", stock: {gold: 4000, food: 3000}}
shires:
  "1,5": {peasants: 100, resources: {food: 2}, units: {Ada: {MIL: 40, KNIGH: 5}}}
  "1,2": {owner: Ada, peasants: 50, resources: {food: 2, wood: 1}, units: {Ada: {MIL: 1}}}
  "2,1": {owner: Ada, peasants: 50, resources: {food: 2}, units: {Ada: {MIL: 3}}}
  "3,5": {peasants: 300, resources: {food: 2}, units: {Bo: {MIL: 50}}}
  "2,2": {}
heroes:
  1: {owner: Ada, name: Orla, kind: warrior, at: "1,5"}
"""
MARCH = "march 20 militia and 5 knights from 1,5 to 2,3"


def road():
    return state_of(ROAD)


def turns(*texts, state=None):
    outcome = after(state or road(), Ada=texts[0])
    return turns(*texts[1:], state=outcome.state) if texts[1:] else outcome


def units(outcome):
    return {band.at: band.units for band in outcome.state.bands if band.owner == 1}


def written(state, text):
    return [write(RULES, order) for order in typed(state, "Ada", text)]


def section(outcome, title):
    return next((each.lines for each in told(outcome, "Ada").private if each.title == title), [])


def stops(outcome):
    return [each.text for each in outcome.events if isinstance(each, Notice) and each.topic == "stopped"]


def test_a_far_march_keeps_together_carries_on_and_says_when_it_arrives():
    assert written(road(), MARCH)[0] == "SHIRE 1,5: MOVE 20 Militia 1,2 2,1 2,2 2,3 ONWARD"
    first = turns(MARCH)
    assert units(first)["1,2"] == {"MIL": 21, "KNIGH": 5}
    assert section(first, "Standing orders") == ["🔁 25 units at 1,2, bound for 2,3: 3 shires to go"]
    last = turns("", "", "", state=first.state)
    assert (units(last)["2,3"], units(last)["1,2"]) == ({"MIL": 20, "KNIGH": 5}, {"MIL": 1})
    assert last.state.wizards[1].standing == []
    assert told(last, "Ada").private[0].lines[0] == "📍 25 units reached 2,3, where their march ends. It is unclaimed."


@pytest.mark.parametrize(
    "text", ["halt", "HALT", "halt 1,2", "stop the march", "stop 1,2", "halt everything", "SHIRE 1,2\nhalt"]
)
def test_a_march_is_called_off(text):
    outcome = turns(MARCH, text)
    assert (units(outcome)["1,2"], outcome.state.wizards[1].standing) == ({"MIL": 21, "KNIGH": 5}, [])


@pytest.mark.parametrize(("moved", "marching"), [(1, 20), (8, 12), (20, 0)])
def test_a_new_order_takes_the_idle_if_they_are_enough_and_else_the_marchers(moved, marching):
    outcome = turns(MARCH, f"SHIRE 1,2: MOVE {moved} MIL 1,1")
    assert (units(outcome)["1,1"]["MIL"], units(outcome)["2,1"]["MIL"], stops(outcome)) == (moved, 3 + marching, [])


def meeting(verb, enemies):
    """Three turns of a march that comes upon that many of Bo's militia in the third."""
    state = state_of(ROAD.replace('"2,2": {}', f'"2,2": {{units: {{Bo: {{MIL: {enemies}}}}}}}'))
    return turns(f"SHIRE 1,5: {verb} 30 MIL 1,2 2,1 2,2 2,3 ONWARD", "", "", state=state)


@pytest.mark.parametrize(
    ("verb", "enemies", "why"), [("MOVE", 1, "blocked by Bo"), ("ATTACK", 22, "heavy losses at 2,2")]
)
def test_a_march_stops_when_it_is_blocked_or_mauled_and_says_why(verb, enemies, why):
    outcome = meeting(verb, enemies)
    (stop,) = stops(outcome)
    assert why in stop
    assert (outcome.state.wizards[1].standing, section(outcome, "To decide")[0]) == ([], f"🛑 {stop}")


def test_an_attack_carries_on_past_a_lone_guard():
    state = state_of(
        ROAD.replace("MIL: 40, KNIGH: 5", "MIL: 1, KNIGH: 30").replace(
            "{Ada: {MIL: 3}}", "{Ada: {MIL: 3}, Bo: {MIL: 1}}"
        )
    )
    outcome = turns("SHIRE 1,5: ATTACK 30 KNIGH 1,2 2,1 2,2 ONWARD", state=state)
    assert [(order.at, order.route) for order in outcome.state.wizards[1].standing] == [("2,1", ("2,2",))]


def test_a_hero_is_halted_by_name():
    state = turns("Orla goes to 2,3").state
    assert written(state, "stop Orla") == [f"SHIRE {state.heroes[1].at}: HALT"]


def test_skirmishes_past_the_first_few_share_a_line():
    def battle(at, fallen):
        return Battle(
            (1, 2), at, "ground", (Side(1, {"MIL": 30}, {"MIL": fallen}), Side(2, {"MIL": 9}, stands=True)), 1
        )

    events = [battle("1,1", 1), battle("1,2", 2), battle("1,3", 1), battle("2,1", 30)]
    lines = section(Outcome(road(), events), "Battles")
    assert ("2,1" in lines[0], lines[-2:]) == (True, ["🤺 Skirmishes at 1,1; 1,3.", "  You lost 2 Militia."])


def test_a_column_goes_on_without_a_word_when_one_of_its_parties_is_gone():
    state = turns(MARCH).state
    next(band for band in state.bands if band.at == "1,2").units.pop("KNIGH")
    outcome = turns("", state=state)
    assert ([order.party.kind for order in outcome.state.wizards[1].standing], stops(outcome)) == (["MIL"], [])


def test_everything_leaves_out_those_in_the_air():
    state = state_of(ROAD.replace("units: {Ada: {MIL: 3}}", "units: {Ada: {SPRIT: 3}}, flying: {Ada: {SPRIT: 4}}"))
    assert written(state, "move everything from 2,1 to 2,2") == ["SHIRE 2,1: MOVE 3 Sprites 2,2"]


def test_a_building_goes_on_until_it_is_done_and_is_paid_for_once():
    outcome = turns("build a tavern until done")
    assert section(outcome, "Standing orders") == ["🔁 Tavern at 1,5: 50 wood and 50 stone to go"]
    assert "; Standing order: Tavern at 1,5" in paper(outcome, "Ada", "orders")
    done = turns(paper(outcome, "Ada", "orders"), state=outcome.state)
    assert "TAV" in done.state.shires["1,5"].buildings
    assert (done.state.wizards[1].standing, done.state.wizards[1].stock["wood"], stops(done)) == ([], 2850, [])


def test_a_building_waits_for_materials_and_for_the_one_it_needs():
    state = road()
    state.wizards[1].stock["wood"] = 0
    outcome = turns("FINISH Paths\nFINISH Roads", state=state)
    assert [order.building for order in outcome.state.wizards[1].standing] == ["PAT", "ROA"]
    assert "waits for 50 wood" in preview(view_of(outcome.state, "Ada"), []).warnings[0]


def test_a_building_stops_in_a_rebellion_or_when_it_is_called_off():
    state = turns("FINISH Granary").state
    assert turns("stop building the granary", state=state).state.wizards[1].standing == []
    assert written(state, "stop the granary") == ["SHIRE 1,5: HALT Granary"]
    state.shires["1,5"].morale = 0.5
    assert "rebellion" in stops(turns("", state=state))[0]


def test_a_building_that_other_orders_complete_ends_its_standing_order_quietly():
    outcome = turns("FINISH Tavern", "build tavern")
    assert (outcome.state.wizards[1].standing, section(outcome, "Your orders")) == ([], ["✓ No order failed."])


def test_stewards_work_round_standing_orders():
    view = view_of(turns(f"{MARCH}\nFINISH Granary").state, "Ada")
    delegated = [
        item.order for item in steward(view, Delegation({each.key: True for each in DEPARTMENTS}), [], Whim(1))
    ]
    assert delegated
    assert not [each for each in delegated if isinstance(each, Build) and each.at == "1,5"]
    assert sum(each.party.number for each in delegated if isinstance(each, Move) and each.at == "1,2") <= 1


def test_stewards_leave_a_garrison_behind_a_march_and_claim_nothing_that_it_has_yet_to_reach():
    state = state_of(ROAD.replace("{MIL: 1}", "{KNIGH: 1}"))
    outcome = turns("march 20 militia from 1,5 to 2,3", state=state)
    view = view_of(outcome.state, "Ada")
    delegated = [
        item.order for item in steward(view, Delegation({each.key: True for each in DEPARTMENTS}), [], Whim(1))
    ]
    assert Control("2,3", True) not in delegated
    assert play(outcome.state, {"Ada": delegated}).state.shires["1,2"].owner == 1


def test_threats_tell_flyers_from_armies_and_put_the_gravest_first():
    text = ROAD.replace('"2,2": {}', '"2,2": {units: {Ada: {MIL: 1}, Bo: {MIL: 400}}}')
    state = state_of(text.replace("KNIGH: 5}}", "KNIGH: 5}}, flying: {Bo: {SPRIT: 1}}"))
    assert section(Outcome(state, []), "Threats") == [
        "⚠️ Bo (2): 400 units at 2,2, beside your shire 2,1.",
        "⚠️ Bo (2): 1 unit at 1,5, over your city.",
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("move everything from 1,5 to 1,1", "MOVE 39 MIL 1,1 / MOVE 5 KNIGH 1,1 / MOVE 1 HERO 1,1"),
        ("move everything here to 1,1", "MOVE 39 MIL 1,1 / MOVE 5 KNIGH 1,1 / MOVE 1 HERO 1,1"),
        ("move all but one to 1,1", "MOVE 39 MIL 1,1 / MOVE 5 KNIGH 1,1 / MOVE 1 HERO 1,1"),
        ("move all troops to 1,1 but leave 10 behind", "MOVE 30 MIL 1,1 / MOVE 5 KNIGH 1,1"),
        ("move all but 2 knights to 1,1", "MOVE 3 KNIGH 1,1"),
        ("MOVE 2 KNIGH 2,1 ONWARD", "MOVE 2 KNIGH 1,2 2,1 ONWARD"),
        ("produce wood everywhere", "1,2 PRODUCE WOD"),
        ("tax high in all my shires", "TAX H / 1,2 TAX H / 2,1 TAX H"),
        ("== 1,2 (village, 50 peasants) == / feed 2", "1,2 FEED 2"),
        ("=== Shire 1,2 - Home === / feed 2", "1,2 FEED 2"),
        ("1,2 / == My city == / feed 2", "FEED 2"),
    ],
)
def test_bulk_orders_and_headings_mean_the_formal_ones(text, meant):
    said, formal = (written(road(), "SHIRE 1,5\n" + each.replace(" / ", "\n")) for each in (text, meant))
    assert said == formal


@pytest.mark.parametrize(
    "text", ["move everything but 2 knights from 1,5 to 1,1", "SHIRE 1,5: MOVE 2 KNIGH 2,1", "halt", "HALT Tavern"]
)
def test_what_could_be_misread_or_has_nothing_to_act_on_is_refused(text):
    reading = read(view_of(road(), "Ada"), [], text)
    assert (reading.orders, len(reading.refused)) == ([], 1)


def test_bulk_and_standing_orders_are_tapped():
    view = view_of(road(), "Ada")
    assert tap(view, [], "Shires", "All shires", "Feed", "2").count("FEED 2") == 3
    assert tap(view, [], "Build", "Granary", "Until done") == "SHIRE 1,5: FINISH Granary"
    far = tap(view, [], "Move", "1,5", "All but one", "Further", "Region 2", "2,2")
    assert far.count("1,2 2,1 2,2 ONWARD") == 3
    later = view_of(turns(far).state, "Ada")
    assert preview(later, []).facts[-1].value == "march to 2,2"
    assert tap(later, [], "Standing orders", "Halt 1,2") == "SHIRE 1,2: HALT"


def test_a_picker_tells_a_buildings_use_only_once_it_has_been_owned():
    def granary(state):
        return next(each.hint for each in tap(view_of(state, "Ada"), [], "Build").choices if each.label == "Granary")

    state = road()
    assert "food +" not in granary(state)
    state.wizards[1].discovered.append("GRA")
    assert "food +25%" in granary(state)


def test_a_march_learns_of_an_unseen_sea_only_when_it_comes_to_the_shore():
    def legs(terrain):
        state = state_of(ROAD.replace("{name: Far}", "{name: Far}, 4: {}").replace('"3,5"', '"4,5"'))
        state.regions[3] = replace(state.regions[3], terrain=terrain)
        (order,) = typed(road(), "Ada", "SHIRE 1,5: MOVE 20 MIL 1,2 2,1 2,2 ONWARD")
        outcome = play(state, {"Ada": [replace(order, route=(*order.route, "3,1"))]})
        return outcome, turns("", "", "", state=outcome.state)

    (dry, _), (wet, ashore) = legs("plains"), legs("ocean")
    assert wet.state.wizards[1].standing == dry.state.wizards[1].standing != []
    assert "3,1 is ocean" not in str(wet.events)
    assert "3,1 is ocean" in stops(ashore)[0]
    assert units(ashore)["2,2"] == {"MIL": 20}
