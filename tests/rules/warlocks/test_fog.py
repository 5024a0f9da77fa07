"""Fog: what a reader is told does not depend on anything that the manual calls secret."""

from functools import cache
from typing import get_args

import pytest

from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.sheet import REFEREE, Sheet
from rules.core.trade import Goods, Trade
from rules.warlocks import events as e
from rules.warlocks import fog
from rules.warlocks.fog.known import PUBLIC as PUBLIC_FIELDS
from rules.warlocks.fog.news import LOCAL, PUBLIC
from rules.warlocks.relations import side
from rules.warlocks.state import Hero, State, Warlock
from tests.rules.warlocks.kit import CALM, LIVELY, dice, random_orders, random_trades, state_from

RICH = {"base": {"income": 9, "mana_limit": 30}, "start": {"armies": 2, "knows": ["magic_1", "magic_2"]}}
APART = """
turn: 6
warlocks:
  Ada: {tower: EH, school: air, mana: 9}
  Bo: {tower: LF, school: fire, mana: 12, knows: [magic_1, magic_2, warcraft_1], project: magic_3, research: 100}
provinces:
  EH: {pieces: {avian: 2}}
  H: {owner: Bo, pieces: {army: 1}}
  WH: {owner: Bo, pieces: {army: 4}}
fog:
  seen: {Ada: {WH: {age: 3, owner: Bo, pieces: {army: 1}, improvements: [keep]}}}
"""


@cache
def calm():
    return load_ruleset("warlocks", preset="fog", overrides={"chances": CALM})


def apart():
    return state_from(APART, calm().rules)


def random_turns(seed, turns, **rules):
    """The ruleset with each close's outcome, in a game of random orders that are each made from a view."""
    ruleset = load_ruleset("warlocks", preset="fog", overrides={"chances": LIVELY, **RICH, **rules})
    state, whim = ruleset.setup(ruleset.trial_sheets(4, seed), dice(seed)).state, Whim(seed)
    while state.turn <= turns:
        trades = random_trades(ruleset.rules, state, whim)
        drafts = {seat: random_orders(ruleset.view(state, seat, trades), whim) for seat in state.warlocks}
        outcome = ruleset.resolve(state, drafts, trades, dice(f"{seed}/{state.turn}"))
        if (state := outcome.state).ending:
            return
        yield ruleset, outcome


def with_other_secrets(rules, state, reader):
    """Another position, which differs in all that is out of the reader's sight."""
    other, ours = state.copy(), side(state, reader) if reader else []
    land = [code for seat in ours for code in state.owned(seat)]
    watched = [code for code, sighting in state.fog.seen.get(reader, {}).items() if not sighting.age]
    far = [code for code in state.provinces if code not in {*land, *watched} and not {*rules.borders(code)} & {*land}]
    for code in far:
        province = other.provinces[code]
        province.add("army", 3)
        province.improvements, province.node = [] if province.improvements else ["keep"], not province.node
    for name, warlock in other.warlocks.items():
        if name not in ours and name not in state.fog.scried.get(reader, ()):
            warlock.mana += 7
            warlock.knows = [key for key in ("warcraft_1", "wardstone") if key not in warlock.knows]
            warlock.project, warlock.research = "library", warlock.research + 1
            other.fog.seen[name] = {}
            if warlock.tower in far:
                other.heroes[f"Spy of {name}"] = Hero(warlock.tower, name, ["general"], 4)
    return other


def answer_or_refusal(ask, *arguments):
    try:
        return ask(*arguments)
    except Refusal as refusal:
        return str(refusal)


def all_told(ruleset, state, reader, events):
    seen = Perspective(ruleset, state, reader, events)
    view, places = seen.view, list(state.provinces)[::6]
    told = [view, ruleset.standing(state), seen.report(), seen.scene(), ruleset.places(view)]
    told += [answer_or_refusal(ruleset.odds, f"2 armies v {code}", view) for code in places]
    told += [ruleset.tradable(view, seat) for seat in state.warlocks]
    for edit in ruleset.edit_examples(view)[:7]:
        told.append(answer_or_refusal(lambda text: ruleset.describe_edit(ruleset.edit(state, text).events), edit))
    if reader in state.warlocks:
        draft = ruleset.computer(view, "hard", Whim(0))
        assert ruleset.check(view, draft).refused == []
        told += [
            ruleset.offers(view, "hard", Whim(0)),
            [ruleset.read(view, [], f"swear to {seat}") for seat in state.warlocks],
        ]
        told += [draft, ruleset.preview(view, draft), ruleset.menu(view, [], ["cast", "scry"])]
        told += [answer_or_refusal(ruleset.read_trade, view, seat, "", "14 mana") for seat in state.warlocks]
    return told


def check_secrets(seed, turns, every, **rules):
    checked = 0
    for ruleset, outcome in random_turns(seed, turns, **rules):
        state = outcome.state
        for reader in [None, *state.warlocks, *state.fallen][: 2 if every > 1 else None] * (state.turn % every == 0):
            other = with_other_secrets(ruleset.rules, state, reader)
            assert all_told(ruleset, state, reader, outcome.events) == all_told(ruleset, other, reader, outcome.events)
            for code, province in ruleset.view(state, reader).state.provinces.items():
                assert province.owner in (None, state.provinces[code].owner), "a known owner is the true one"
            checked += 1
    assert checked


def test_no_answer_depends_on_what_the_reader_cannot_see():
    check_secrets(1, 5, 6)


@pytest.mark.soak
@pytest.mark.parametrize(("seed", "teams"), [(2, 0), (3, 2)])
def test_no_answer_depends_on_secrets_through_long_games(seed, teams):
    check_secrets(seed, 16, 1, teams=teams)


def test_a_secret_that_is_let_into_the_view_is_caught(monkeypatch):
    monkeypatch.setitem(PUBLIC_FIELDS, Warlock, (*PUBLIC_FIELDS[Warlock], "mana"))
    with pytest.raises(AssertionError):
        check_secrets(1, 1, 2)


def test_each_field_and_event_has_been_thought_of():
    """Whatever is new stays hidden. List it in rules/warlocks/fog/ if it may be known, and here if not."""
    hidden = {kind: {*kind.__struct_fields__} - {*fields} for kind, fields in PUBLIC_FIELDS.items()}
    assert hidden == {
        State: {"warlocks", "provinces", "heroes", "fog"},
        Warlock: {"mana", "project", "research", "knows"},
        Hero: {"pay", "unpaid"},
    }
    own = {e.ManaChanged, e.ResearchChanged, e.Learned, e.Prayed, e.BoonsLost}
    by_case = {e.Ordered, e.SpellCast, e.Carried, e.Retreated, e.HeroChanged, e.Traded, e.Marched, e.Joined}
    by_case |= {e.Eliminated, e.UnknownSlain, e.IndependentsArmed, e.Rumour}
    assert {*get_args(e.Event)} - {*PUBLIC, *LOCAL} == own | by_case


def test_a_memory_is_drawn_and_told_with_its_age():
    ruleset = calm()
    view = ruleset.view(apart(), "Ada")
    scene = ruleset.scene(view, [])
    remembered, bordering, never = (scene.holdings[code] for code in ("WH", "H", "D"))
    assert (remembered.fogged, bordering.fogged, never.fogged) == (True, False, True)
    assert ([mark.emblem for mark in remembered.marks], [piece.count for piece in remembered.pieces]) == (["3"], [1])
    assert (never.side, never.marks) == (None, ())
    assert "West Heor (WH): in fog, seen 3 turns ago with 1 Army, Keep" in scene.text[1].lines
    assert [card.figure for card in scene.sides] == ["9 Mana", "Holds 3+"]
    with pytest.raises(Refusal, match="seen 3 turns ago with 1 Army, Keep"):
        ruleset.odds("EH v WH", view)
    assert "research of Bo, which is secret" in " ".join(ruleset.odds("H v EH", view).lines)


def test_all_feel_a_ritual_from_half_of_its_research_and_learn_no_more():
    ruleset, state, felt = calm(), apart(), []
    half = ruleset.rules.topics["magic_3"].cost // 2
    for state.warlocks["Bo"].research in half - 1, half, half + 40:
        felt.append([each.text for each in Perspective(ruleset, state, None, []).report().alerts if each.icon == "🔮"])
    assert felt[0] == []
    assert felt[1] == felt[2]
    assert "Bo is over halfway" in felt[1][0]


def test_a_realm_near_conquest_is_known_to_all():
    ruleset, state = calm(), apart()
    least = -(-2 * ruleset.rules.victory.provinces // 3)
    scores = []
    for code in state.owned(None)[: least - 3]:
        state.provinces[code].owner = "Bo"
        scores.append(ruleset.standing(state).scores["Bo"])
    assert scores == [1] * (least - 4) + [least]


def test_a_trade_that_falls_through_does_not_say_what_the_partner_had():
    ruleset = calm()
    outcome = ruleset.resolve(apart(), {}, [Trade("Ada", "Bo", Goods(), Goods({"mana": 14}))], dice())
    told = repr(Perspective(ruleset, outcome.state, "Ada", outcome.events).report())
    assert ("no longer had what it promised" in told, "having 12" in told) == (True, False)


def test_the_fall_of_a_tower_is_public_and_the_size_of_its_realm_is_not():
    ruleset, state = calm(), apart()
    state.warlocks["Cy"] = Warlock("SF")
    state.provinces["SF"].owner, state.provinces["SF"].pieces = "Cy", {"army": 1}
    outcome = ruleset.resolve(state, {"Cy": ruleset.read(ruleset.view(state, "Cy"), [], "SF -> LF").orders}, (), dice())
    public = Perspective(ruleset, outcome.state, None, outcome.events)
    assert public.report().headlines[0].text.endswith("Any other provinces go with it.")
    assert (len(outcome.state.owned("Cy")), ruleset.standing(outcome.state).scores) == (4, {"Ada": 1, "Cy": 2})
    assert ruleset.view(outcome.state, "Ada").state.provinces["WH"].owner == "Cy"


def test_an_edit_is_told_as_typed_and_skips_what_cannot_be():
    ruleset = calm()
    outcome = ruleset.edit(apart(), "mana Bo -50; project Bo Warcraft I;  pieces WH +1 army")
    bo = outcome.state.warlocks["Bo"]
    assert (bo.mana, bo.project, outcome.state.provinces["WH"].pieces) == (0, "magic_3", {"army": 5})
    assert ruleset.describe_edit(outcome.events)[:3] == ["mana Bo -50", "project Bo Warcraft I", "pieces WH +1 army"]


def test_the_fog_lifts_for_the_chronicle_and_at_a_victory():
    ruleset, state = calm(), apart()
    assert (ruleset.chronicler, ruleset.view(state, REFEREE).state) == (REFEREE, state)
    state.ending = "conquest"
    assert not fog.unseen(ruleset.view(state, None).state, "WH")


@pytest.mark.soak
def test_computers_finish_a_game_in_fog():
    ruleset = load_ruleset("warlocks", preset="fog")
    sheets = ruleset.trial_sheets(4, 0)
    state = ruleset.setup(sheets, dice()).state
    while not state.ending and state.turn < 80:
        run = Run(ruleset, state, dice(state.turn), {sheet.name: "hard" for sheet in sheets}, str(state.turn))
        run.close({})
        state = run.state
    assert state.ending in ("conquest", "spell", "elimination")


def test_a_late_joiners_gift_shows_nothing_of_a_rivals_figures():
    poor, rich = apart(), apart()
    for warlock in rich.warlocks.values():
        warlock.mana, warlock.research = 14, 77
    rich.provinces["EH"].pieces = {}
    (one,), (other,) = (calm().add_seat(state, Sheet("Cy")).events for state in (poor, rich))
    assert one == other
    assert (one.research, one.armies) == (10, 2)
