from typing import get_args

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.trade import Goods, Trade
from rules.warlocks.orders import Betray, Order, Swear
from rules.warlocks.preview import preview
from rules.warlocks.setup import setup
from rules.warlocks.signup import trial_sheets
from rules.warlocks.signup.filling import COMPUTER_NAMES
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, menu, read, state_from, write

RULES = default_rules(
    units={"avian": {"move": 2, "upkeep": 3}},
    spells={
        "ferry": {"cost": 1, "target": "own", "effects": [{"kind": "relocate", "count": 2}]},
        "zap": {"cost": 1, "effects": [{"kind": "strike"}]},
        "doom": {
            "cost": 1,
            "target": "none",
            "school": "air",
            "effects": [{"kind": "ritual", "turns": 99, "sites": 2}],
        },
    },
)
STATE = state_from("""
warlocks:
  Ada: {tower: EH, school: air, deity: larka, mana: 12, project: attunement_1, research: 5}
  Bo: {tower: LF}
provinces:
  EH: {pieces: {army: 1}, improvements: [temple]}
  H: {owner: Ada, pieces: {army: 1, avian: 1}, improvements: [keep], node: true}
  NH: {owner: Ada, pieces: {avian: 1}}
  LZ: {owner: Ada}
  WH: {pieces: {army: 1}}
heroes:
  Maya Silverhawke: {employer: Ada, at: H, traits: [general], pay: 3}
  Maya Thorne: {at: EH, traits: [builder], pay: 3}
  Osric: {employer: Bo, captor: Ada, at: H, traits: [loyal, scholar], pay: 5}
""")
VIEW = View(RULES, STATE, "Ada")


def offered(*path, view=VIEW, draft=()):
    return {choice.value: choice for choice in menu(view, draft, path).choices}


def drafted(text, view=VIEW):
    reading = read(view, [], text)
    assert not reading.refused
    return reading.orders


def accepted(view, draft, text):
    reading = read(view, draft, text)
    assert not reading.refused, (text, reading.refused)
    assert text in [write(view.rules, order) for order in reading.orders]
    return reading.orders


def checked(view, draft, path):
    step = menu(view, draft, path)
    assert step.choices or step.typed, (path, step.prompt)
    assert len({choice.value for choice in step.choices}) == len(step.choices)
    for choice in step.choices:
        assert len(choice.hint) <= 100
        assert 0 < len(choice.label) <= 80
        assert not {":", "/"} & set(choice.value)
        assert len("/".join([*path, choice.value])) <= 60
    return step


def leaves(view, draft, path=()):
    step = checked(view, draft, path)
    if step.typed:
        yield step.typed.format(1)
    for choice in step.choices:
        yield from [choice.order] if choice.order else leaves(view, draft, (*path, choice.value))


def test_every_kind_of_order_is_reached_and_every_leaf_is_legal():
    kinds = {type(accepted(VIEW, [], text)[-1]) for text in set(leaves(VIEW, []))}
    assert kinds == set(get_args(Order)) - {Betray, Swear}  # test_pacts and test_fealty have those


def test_an_ordinary_turn_takes_at_most_20_taps():
    paths = ["raise H", "move EH UR", "move H WH", "move NH C", "build generator EH", "build laboratory WH"]
    draft = []
    for *path, last in map(str.split, paths):
        assert all(value in offered(*path[:depth], draft=draft) for depth, value in enumerate(path))
        choices = offered(*path, draft=draft)
        assert list(choices).index(last) < 20
        draft = accepted(VIEW, draft, choices[last].order)
    assert len(draft) == 6
    assert len(" ".join(paths).split()) + len(["open", "Ready"]) <= 20


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("move H WH", "move 1 army, 1 avian from Heor to West Heor"),
        ("move H some army=1 @maya WH", "move 1 army and Maya Silverhawke from Heor to West Heor"),
        ("move H some @maya EH", "move Maya Silverhawke from Heor to East Heor"),
        ("move NH EH", "move 1 avian from North Heor to Heor to East Heor"),
        ("move NH some avian=1 EH LZ", "move 1 avian from North Heor to Lower Zeth to East Heor"),
        ("cast ferry H LZ army=1+avian=1", "cast Ferry from Heor to Lower Zeth with 1 army, 1 avian"),
        ("cast doom NH H", "cast Doom on Heor and North Heor"),
        ("hero osric murder", "murder Osric"),
        ("summon avian 2", "summon 2 avians"),
    ],
)
def test_paths_are_as_documented(path, text):
    *before, last = path.split()
    assert offered(*before)[last].order == text


def test_a_hero_who_waits_comes_first_and_the_loyal_cannot_be_convinced():
    assert next(iter(offered())) == "hero"
    assert offered("hero", "osric").keys() == {"murder", "release"}
    assert next(iter(offered(draft=drafted("murder Osric; decline Maya Thorne")))) == "move"


def test_with_no_keep_a_raise_is_one_tap():
    view = View(RULES, state_from("warlocks: {Ada: {tower: EH}, Bo: {tower: LF}}"), "Ada")
    assert list(offered(view=view)) == ["raise", "build", "research", "say"]
    assert offered(view=view)["raise"].order == offered("raise", view=view)["EH"].order == "raise army at East Heor"
    assert "raise" not in offered(view=view, draft=drafted("raise army", view))


def test_an_attack_shows_garrison_and_odds_with_the_forces_already_sent():
    assert offered("move", "H", "some", "army=1")["WH"].hint == "44% to win · Independent: 1 Army"
    draft = drafted("move 1 avian from NH to WH")
    assert "with your other forces" in offered("move", "H", draft=draft)["WH"].hint


def test_land_traded_away_is_not_offered():
    view = View(RULES, STATE, "Ada", [Trade("Ada", "Bo", Goods(places=("NH",)), Goods())])
    assert "NH" not in offered("move", view=view) | offered("build", "vault", view=view)


def test_a_path_that_leads_nowhere_says_why():
    draft = drafted("build vault in H; build vault in NH")
    assert "2 improvements a turn" in menu(VIEW, draft, ["build", "keep"]).prompt
    assert "not one of the choices" in menu(VIEW, [], ["move", "LF"]).prompt
    assert not menu(View(RULES, STATE), [], []).choices


def play_by_taps(seed, turns):
    rules = default_rules(chances={"hero": 70, "node": 50, "unknown": 60}, start={"armies": 2}, base={"income": 9})
    whim, dice = Whim(seed), Dice(key_from_seed(seed))
    state = setup(rules, trial_sheets(rules, 3, seed), dice).state
    given = 0
    while not state.ending and state.turn <= turns:
        orders = {}
        for seat in state.warlocks:
            view, draft = View(rules, state, seat), []
            for _ in range(5):
                path = whim.pick([(), (), ("move",)]) if "move" in offered(view=view, draft=draft) else ()
                while (step := checked(view, draft, path)).choices and not (choice := whim.pick(step.choices)).order:
                    path = (*path, choice.value)
                if step.choices:
                    draft = accepted(view, draft, choice.order)
                    given += 1
            assert len(preview(view, draft).remarks) == len(draft)
            orders[seat] = draft
        state = resolve(rules, state, orders, (), Dice(key_from_seed(f"{seed}/{state.turn}"))).state
    return given


def test_random_taps_never_meet_a_dead_end_or_a_refusal():
    assert play_by_taps(0, 7) > 50


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 22))
def test_nor_do_they_in_long_games(seed):
    assert play_by_taps(seed, 40) > 50


def test_a_game_stripped_bare_by_house_rules_can_still_be_played():
    rules = replace(default_rules(slots=0), deities={}, units={}, topics={}, spells={}, improvements={})
    view = View(rules, setup(rules, trial_sheets(rules, 2, 0), Dice(key_from_seed(1))).state, COMPUTER_NAMES[0])
    assert list(offered(view=view)) == ["raise", "say"]
    assert preview(view, []).warnings == ["You can still raise an Army, for free."]


def test_a_harmful_spell_is_not_offered_for_a_friends_land():
    state = state_from("""
    warlocks: {Ada: {tower: EH, mana: 12}, Bo: {tower: WH}}
    provinces: {H: {owner: Ada}, NH: {owner: Bo}}
    """)
    assert "NH" in offered("cast", "zap", view=View(RULES, state, "Ada"))
    assert "NH" not in offered("cast", "zap", view=View(RULES, replace(state, lieges={"Bo": "Ada"}), "Ada"))
