"""Freeform's ballots, phases, roles and factions."""

from pathlib import Path

import pytest
import yaml

import config
from rules.core.ballot import Poll, Vote
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import DataError
from rules.core.sheet import Sheet
from rules.freeform.orders import Act
from rules.freeform.ruleset import Freeform

FILES = Path(config.__path__[0], "games/freeform")
DEFAULTS, MAFIA = ((FILES / name).read_text("utf-8") for name in ("rules.yaml", "presets/mafia.yaml"))
SEATS = "Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus"


def begun(file, seats=SEATS[:3], seed=0):
    game = Freeform(Freeform.build_rules([yaml.safe_load(DEFAULTS), yaml.safe_load(file)]))
    return game, game.setup([Sheet(seat) for seat in seats], dice(seed)).state


def dice(seed):
    return Dice(key_from_seed(seed))


def close(game, state, votes=None, orders=None, seed=0):
    if ballot := game.phase(state).ballot:
        state = game.with_poll(state, Poll(ballot, tuple(Vote(k, (v,)) for k, v in (votes or {}).items())))
    return game.resolve(state, orders or {}, [], dice(seed))


def tied(tie, seed=0):
    game, state = begun(f"publish: auto\nballots: {{exile: {{seats: true, do: out, tie: {tie}}}}}")
    return game, close(game, state, {"Ada": "Bo", "Bo": "Ada"}, seed=seed).state


def test_a_tie_goes_to_nobody_to_lot_or_to_the_gm():
    assert tied("nobody")[1].living == ["Ada", "Bo", "Cy"]
    assert {tuple(tied("lot", seed)[1].living) for seed in range(8)} == {("Ada", "Cy"), ("Bo", "Cy")}
    game, state = tied("gm")
    assert game.phase(state).waits_for_gm
    assert close(game, game.edit(state, "out Bo").state).state.living == ["Ada", "Cy"]


def test_weights_come_from_the_sheets():
    game, state = begun(
        "publish: auto\nstats: {clout: 1}\nballots: {chair: {seats: true, weight: clout, do: clout +5}}"
    )
    state = game.edit(state, "clout Cy 3").state
    state = close(game, state, {"Ada": "Bo", "Bo": "Bo", "Cy": "Ada"}).state
    assert game.phase(state).ballot.weights == {"Ada": 6, "Bo": 1, "Cy": 3}


def holders(state, role):
    return [seat for seat, each in state.characters.items() if each.role == role]


def test_the_mafia_have_one_kill_between_them_and_win_on_drawing_level():
    game, state = begun(MAFIA, SEATS)
    (boss, thug), (first, second, third) = holders(state, "mafioso"), holders(state, "villager")
    night = close(game, state, {boss: first}).state
    orders = {boss: [Act("kill", second)], thug: [Act("kill", third)]}
    dawns = [close(game, night, orders=orders, seed=seed).state for seed in range(8)]
    assert {frozenset(night.living) - set(dawn.living) for dawn in dawns} == {frozenset([second]), frozenset([third])}
    assert close(game, dawns[0], {boss: holders(state, "cop")[0]}).state.winners == (boss, thug)


def test_what_a_villager_or_the_public_sees_does_not_depend_on_the_deal_or_on_who_acted():
    seen = set()
    for seed in range(40):
        game, state = begun(MAFIA, SEATS, seed)
        if holders(state, "villager")[:1] != ["Ada"]:
            continue
        night = close(game, state).state
        (boss, _), (cop,), (doctor,) = (holders(state, role) for role in ("mafioso", "cop", "doctor"))
        busy = {boss: [Act("kill", "Ada")], doctor: [Act("protect", "Ada")], cop: [Act("investigate", "Ada")]}
        dawn = close(game, night, orders=busy if seed % 2 else {})
        told = [game.visible_events(dawn.state, reader, dawn.events) for reader in (None, "Ada")]
        views = [game.view(each, reader) for each in (night, dawn.state) for reader in (None, "Ada")]
        seen.add((seed % 2, repr((told, views, game.standing(night), game.phase(night)))))
    assert len(seen) == 2
    assert len({shown for _, shown in seen}) == 1


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("phases: {day: {length: soon}}", "phases.day.length: .* not a length"),
        ("phases: {night: {secret: true}}\nballots: {a: {phases: [night]}}", "ballots.a.phases: .* secret"),
        ("ballots: {a: {}, b: {}}", "ballots.b: This shares a phase"),
        ("ballots: {a: {voters: anyone, majority: true}}", "ballots.a.majority"),
        ("stats: {gold: {secret: true}}\nballots: {a: {weight: gold}}", "ballots.a.weight: .* give away gold"),
        ("ballots: {a: {seats: true, do: explode}}", "ballots.a.do: .* not an effect"),
        ("roles: {wolf: {count: 2}, sheep: {}}", "roles: With 1 player"),
        ("roles: {wolf: {}, sheep: {}}", "roles.sheep: Give this a count"),
        ("roles: {wolf: {faction: pack}}", "roles.wolf.faction"),
        ("roles: {wolf: {faction: pack}}\nfactions: {pack: {wins: sheep == 0}}", "factions.pack.wins"),
        ("seats: {least: 0}", "seats.least"),
    ],
)
def test_a_mistake_is_named_by_its_key(file, fault):
    with pytest.raises(DataError, match=fault):
        begun(file)
