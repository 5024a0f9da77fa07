"""Every game in the catalogue, the guide's and 1.0's, each played for a few turns for the contract's tests."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from config import library
from rules.catalogue import GAMES
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.ruleset import LEVELS, TURN_LIMIT
from tests.released_games.glens import ruleset as released

TURNS = 3


@dataclass
class Moment:
    """One call of `resolve`."""

    before: object
    orders: dict
    key: bytes
    after: object
    events: list


@dataclass
class Sample:
    ruleset: object
    seats: list
    openings: list
    """The state and events of each post."""
    moments: list
    labels: list
    """Those rolled with each key."""

    def views(self, most=4):
        """Of seats that are about to act, from early to late, with the orders that they then gave."""
        acts = [(moment, seat) for moment in self.moments for seat in moment.orders]
        for moment, seat in acts[:: max(1, len(acts) // most)]:
            yield self.ruleset.view(moment.before, seat), list(moment.orders[seat])


def tapped(ruleset, view, whim):
    """A prose order and two actions from the menus, for a game that a GM referees."""
    orders = ruleset.read(view, [], f"{view.seat} plots in the dark.").orders
    for _ in range(2):
        path, text = [], None
        while text is None and (choices := ruleset.menu(view, orders, path).choices):
            path.append((choice := whim.pick(choices)).value)
            text = choice.order
        orders = ruleset.read(view, orders, text or "").orders
    return orders


@cache
def played(name, turns=TURNS, seed=0, preset=None, seats=3):
    preset = preset or ("nations" if GAMES[name].seatless_gm else None)
    ruleset = load_ruleset(name, preset=preset, overrides={TURN_LIMIT: turns})
    sheets = ruleset.trial_sheets(max(ruleset.seats[0], min(seats, ruleset.seats[-1])), seed)
    levels = {sheet.name: LEVELS[-1 - number % 3] for number, sheet in enumerate(sheets)}
    dice = Dice(key_from_seed("setup"))
    first = ruleset.setup([sheet.played_at(levels[sheet.name]) for sheet in sheets], dice)
    sample = Sample(ruleset, list(levels), [(first.state, first.events)], [], [[roll.label for roll in dice.rolls]])

    class Watched(Run):
        def resolve(self, orders, trades=()):
            before, told = self.state, len(self.events)
            super().resolve(orders, trades)
            sample.moments.append(Moment(before, dict(orders), key, self.state, self.events[told:]))

    state = first.state
    for turn in range(1000 * seed, 1000 * seed + turns * (2 if preset else 1)):
        if not ruleset.standing(state).ending:
            run = Watched(ruleset, state, Dice(key := key_from_seed(turn)), {} if preset else levels, str(turn))
            acting = ruleset.standing(state).acting if preset else ()
            run.close({seat: tapped(ruleset, ruleset.view(state, seat), Whim(f"{turn}/{seat}")) for seat in acting})
            state = run.state
            sample.openings.append((state, run.events))
            sample.labels.append([roll.label for roll in run.dice.rolls])
    return sample


class ReleasedGlens(released.Glens):
    """As 1.0's guide had it, with no declared language."""

    name = "released-glens"


def variant_of_glens(ruleset, monkeypatch):
    monkeypatch.setitem(GAMES, ruleset.name, ruleset)
    library.add_package(ruleset.name, Path(released.__file__).parent)
    return played(ruleset.name)
