"""A view, and so the check of a draft, depends on nothing that its reader may not know."""

import pytest

from rules.core.dice import Whim
from rules.wizards.events import Ended, Rated, Tourney, Vanquished, known_to
from rules.wizards.plan.forecast import dry_run
from rules.wizards.state import Band, Hero, Place
from tests.rules.wizards.chaos import crowded, random_orders
from tests.rules.wizards.kit import play, state_of, view_of

POSITION = """
wizards: {Ada: {city: '1,5', stock: {gold: 900, food: 900, wood: 900}}, Bo: {city: '4,5'}}
shires:
  '1,5': {peasants: 300, units: {Ada: {MIL: 9}}}
  '3,2': {owner: Bo, peasants: 50, place: {kind: cave}, units: {Ada: {CAVAL: 9}, Bo: {MIL: 1}}}
heroes: {1: {owner: Bo, kind: mage, at: '3,2'}}
ships: {1: {owner: Bo, kind: TRA, at: '3,2'}}
"""
SECRETS = {
    "stocks": lambda state: state.wizards[2].stock.update(gold=5),
    "magic": lambda state: state.wizards[2].magic.update(dark=2),
    "an unanswered alliance": lambda state: state.wizards[2].allies.append(1),
    "a distant army": lambda state: state.bands.append(Band(2, "4,1", {"MIL": 500})),
    "tunnellers underfoot": lambda state: state.bands.append(Band(2, "1,5", {"WORM": 5}, "tunnel")),
    "a cargo": lambda state: state.bands.append(Band(2, "3,2", {"MIL": 5}, ship=1)),
    "a spy in the city": lambda state: state.heroes.update({2: Hero(2, 2, "Nyx", "spy", "1,5")}),
    "a hero's artifacts": lambda state: state.heroes[1].artifacts.update(MSW=1),
    "a lair": lambda state: setattr(state.shires["3,2"].place, "monsters", 9),
    "a shire's morale": lambda state: setattr(state.shires["3,2"], "morale", 0.5),
    "an unseen place": lambda state: setattr(state.shires["1,1"], "place", Place("tower")),
    "unseen terrain": lambda state: setattr(state.regions[4], "terrain", "swamp"),
    "the numbers in use": lambda state: setattr(state, "next_ship", 40),
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("seat", ["Ada", None])
def test_a_secret_changes_nothing_that_is_shown(secret, seat):
    other = state_of(POSITION)
    SECRETS[secret](other)
    assert view_of(other, seat) == view_of(state_of(POSITION), seat)


def test_rehearsing_leaves_the_view_alone():
    view, same = view_of(crowded(1), "Azimar"), view_of(crowded(1), "Azimar")
    dry_run(view, random_orders(view, Whim(1)))
    assert view == same


def test_the_public_hears_only_of_ratings_tournaments_and_the_vanquished():
    state = crowded(2)
    orders = {wizard.seat: random_orders(view_of(state, wizard.seat), Whim(2)) for wizard in state.living()}
    events = play(state, orders).events
    assert len(events) > 100
    assert all(isinstance(event, Tourney | Vanquished | Rated | Ended) for event in known_to(None, events))
