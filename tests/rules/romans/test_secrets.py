"""Two games that differ only in what a reader may not know look the same to that reader."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.romans.events import Battle, Marched, Note
from rules.romans.state import NAMES, Unit, Works
from tests.rules.romans.kit import GAME, dice, history, opening, state_of

PROBES = "army 1 F666666\narmy 2 to Athens\nfleet A to Syracuse\narmy 3 R\npeace with Egypt\nwar on Persia\narmy 12 4"


def visible(state, me, cell):
    """Worked out afresh from the manual's words: three rows and six columns."""
    eyes = [GAME.view(state, None).geography.sites[town] for town, owner in state.towns.items() if owner == me]
    eyes += [unit.at for unit in state.units() if unit.nation == me]
    return any(abs(x - cell[0]) <= 6 and abs(y - cell[1]) <= 3 for x, y in eyes)


def with_other_secrets(state, me):
    other = state.copy()
    unseen = next(cell for cell in [(3, 24), (40, 24), (66, 0)] if not visible(state, me, cell))
    for key, nation in other.nations.items():
        if key == me:
            continue
        nation.treasury, nation.manpower, nation.garrison = nation.treasury + 77, 5, {"cavalry": 9}
        for unit in nation.in_order():
            unit.morale, unit.leader, unit.skill = 11, "Nemo", 1
            if unit.aboard or not visible(state, me, unit.at):
                del nation.units[unit.name]
        free = next(name for name in NAMES if name not in nation.units)
        nation.units[free] = Unit(key, free, unseen, {"elephants": 33}, 90)
    other.sieges = {town: each for town, each in state.sieges.items() if me in (each.by, state.towns[town])}
    other.sieges |= {town: Works("gauls", 3) for town, owner in state.towns.items() if owner != me} | other.sieges
    other.offers += [offer for offer in [("egypt", "persia"), ("rome", "parthia")] if me not in offer]
    return other


def with_other_news(events, me):
    told = [Note("accounts", "Revenue 1, upkeep 2.", "gauls"), Marched("gauls", "1", "6", ((1, 1), (2, 1)), (1,), 40)]
    for event in events:
        if isinstance(event, Battle):
            sides = {"attacker": event.attacker, "defender": event.defender}
            fought = me in (event.attacker.nation, event.defender.nation)
            secret = {"morale": 1, "unit": "9", "fortune": 0} | ({} if fought else {"troops": {}, "losses": ()})
            changed = {role: replace(side, **secret) for role, side in sides.items() if side.nation != me}
            told += [replace(event, **changed)] * (fought or me in event.witnesses)
        elif not isinstance(event, Marched | Note) or event.nation in (None, me):
            told.append(event)
    return told


def all_that_is_shown(state, events, seat):
    view = GAME.view(state, seat)
    reading = GAME.read(view, [], PROBES)
    paths = [[], ["move"], ["move", "1", "keys", "6"], ["move", "1", "town"], ["buy"], ["treaty"]]
    return [
        view,
        GAME.standing(state),
        GAME.report(view, events),
        GAME.scene(view, events),
        GAME.scene(view, events, draft=reading.orders),
        reading,
        GAME.preview(view, reading.orders),
        [GAME.menu(view, [], path) for path in paths],
        [GAME.computer(view, level, Whim(1)) for level in GAME.levels],
        [GAME.describe_edit(GAME.edit(state, text).events) for text in GAME.edit_examples(view)],
    ]


@pytest.mark.parametrize("seat", [None, "Rome", "Egypt", "Parthia"])
def test_what_a_reader_may_not_know_changes_nothing_that_it_is_shown(seat):
    me = seat and seat.lower()
    for _, state, events in history(3, 12)[3::4]:
        other, news = with_other_secrets(state, me), with_other_news(events, me)
        assert GAME.position(other) != GAME.position(state)
        assert all_that_is_shown(other, news, seat) == all_that_is_shown(state, events, seat)


def test_sight_ends_three_rows_and_six_columns_from_a_unit():
    places = ["16,20", "17,20", "10,23", "10,24"]
    units = ", ".join(f'"{name}": {{at: "{at}", troops: {{infantry: 5}}}}' for name, at in enumerate(places, 1))
    scout = '"1": {at: "10,20", troops: {cavalry: 1}}'
    state = state_of(f"nations: {{rome: {{seat: Ada, units: {{{scout}}}}}, egypt: {{units: {{{units}}}}}}}")
    assert [seen.at for seen in GAME.view(state, "Ada").sightings] == [(10, 23), (16, 20)]


def test_only_those_in_sight_hear_of_a_battle():
    state = opening()
    state.nations["rome"].units["2"].at = (35, 5)
    state.nations["macedonia"].units["2"].at = (40, 4)
    orders = {"Rome": GAME.read(GAME.view(state, "Rome"), [], "army 2 6").orders}
    outcome = GAME.resolve(state, orders, (), dice())
    told = {
        seat: str(GAME.report(GAME.view(outcome.state, seat), outcome.events))
        for seat in ("Rome", "Macedonia", "Egypt")
    }
    assert "Battle at Salona" in told["Rome"]
    assert "Your scouts saw Rome fight the Illyrians at Salona" in told["Macedonia"]
    assert "fight" not in told["Egypt"]
    assert "Battle" not in told["Egypt"]
