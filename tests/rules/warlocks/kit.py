"""What the tests of Warlocks share."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import yaml

from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.trade import Goods, Pact, Trade
from rules.warlocks import orders, stats
from rules.warlocks.effects import Relocate, Ritual
from rules.warlocks.language import LANGUAGE, dry_run
from rules.warlocks.rulebook import Rules
from rules.warlocks.scenario import read_scenario
from rules.warlocks.setup import setup
from rules.warlocks.signup import trial_sheets
from rules.warlocks.state import State
from rules.warlocks.trading import obstacle
from rules.warlocks.turn import resolve
from rules.warlocks.view import View

SHIPPED = Path(__file__).parents[3] / "config" / "games" / "warlocks"
CALM = {"node": 0, "unknown": 0, "hero": 0, "independent_army": 0, "independent_keep": 0}
"""`default_rules(chances=CALM)` has no random events."""
LIVELY = {"node": 30, "unknown": 70, "hero": 70}


@cache
def _load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def _merged(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _merged(base.get(key), value) for key, value in over.items()}


def default_rules(**overrides):
    """The shipped rules, with house rules merged over them: `default_rules(units={"selkie": {"move": 3}})`."""
    data = _load(SHIPPED / "rules.yaml") | {"map": _load(SHIPPED / "map.yaml")}
    return msgspec.convert(_merged(data, overrides), Rules)


def state_from(text, rules=None):
    """A state from the YAML of a scenario's `position`."""
    return read_scenario(rules or default_rules(), yaml.safe_load(text), None, None).state


def dice(seed=1):
    return Dice(key_from_seed(seed))


@dataclass
class Played:
    """One close of a random game. `dice(seed)` rolls as it did."""

    rules: Rules
    before: State
    orders: dict
    trades: list
    seed: str
    after: State
    events: list
    rolls: list


def random_game(seed, *, seats=4, turns=30, rules=None, pacts=False):
    """Yields each close of a game of random legal orders and trades, by default rich in Heroes, Unknowns and magic."""
    rules = rules or default_rules(
        chances=LIVELY, base={"income": 9, "mana_limit": 30}, start={"armies": 2, "knows": ["magic_1", "magic_2"]}
    )
    whim = Whim(seed)
    state = setup(rules, trial_sheets(rules, seats, seed), dice(seed)).state
    while not state.ending and state.turn <= turns:
        trades = random_trades(rules, state, whim)
        trades += random_pacts(rules, state, whim) if pacts else []
        drafts = {seat: random_orders(View(rules, state, seat, trades), whim) for seat in state.warlocks}
        for pact in state.pacts:
            seat, betrayal = pact.between[0], orders.Betray(pact.between[1])
            if whim.fraction() < 0.1 and not dry_run(View(rules, state, seat, trades), drafts[seat]).why_not(betrayal):
                drafts[seat].append(betrayal)
        thrown = dice(key := f"{seed}/{state.turn}")
        outcome = resolve(rules, state, drafts, trades, thrown)
        yield Played(rules, state, drafts, trades, key, outcome.state, outcome.events, thrown.rolls)
        state = outcome.state


def random_trades(rules, state, whim):
    def goods(seat):
        amounts = {kind: whim.pick(range(1, 6)) for kind in ("mana", "research") if whim.fraction() < 0.4}
        return Goods(amounts, (whim.pick(state.owned(seat)),) if whim.fraction() < 0.4 else ())

    trades = []
    while whim.fraction() < 0.4:
        one, other = whim.pick(list(state.warlocks)), whim.pick(list(state.warlocks))
        trade = Trade(one, other, goods(one), goods(other))
        if obstacle(rules, state, trades, trade) is None:
            trades.append(trade)
    return trades


def random_pacts(rules, state, whim):
    pact = Pact(whim.pick(["peace", "passage"]), whim.pick(range(1, 13)))
    trade = Trade(whim.pick(list(state.warlocks)), whim.pick(list(state.warlocks)), Goods(), Goods(), pact)
    return [] if obstacle(rules, state, [], trade) else [trade]


def random_orders(view, whim, tries=14):
    """A legal draft, which may hold any kind of order."""
    plan = dry_run(view, [])
    for _ in range(tries):
        order = random_order(plan, whim)
        if order and plan.why_not(order) is None:
            plan = plan.plus(order)
    return list(plan.orders)


def random_order(plan, whim):
    """An order that is likely, but not sure, to be legal in that plan; or None."""
    rules, state, seat = plan.view.rules, plan.state, plan.view.seat
    warlock, land = state.warlocks[seat], state.owned(seat)
    here = whim.pick(land)

    def some(options):
        return whim.pick([*options] or [None])

    def force_in(code):
        return orders.force({kind: whim.pick([n, n, n // 2, 1]) for kind, n in plan.free.get(code, {}).items()})

    def move():
        path = [some([*plan.free, *plan.free_heroes.values()]) or here]
        for _ in range(whim.pick([1, 1, 1, 2, 2, 3])):
            ways = rules.borders(path[-1])
            rivals = [code for code in ways if state.provinces[code].owner not in (None, seat)]
            path.append(whim.pick([*ways, *rivals, *rivals]))
        heroes = [name for name, at in plan.free_heroes.items() if at == path[0] and whim.fraction() < 0.7]
        return orders.Move(tuple(path), force_in(path[0]), tuple(sorted(heroes)))

    def cast():
        if (key := some(stats.known_spells(rules, warlock))) is None:
            return None
        spell = rules.spells[key]
        if spell.effect(Relocate):
            origin = some(plan.free) or here
            return orders.Cast(key, origin, whim.pick(land), force_in(origin))
        sites = whim.shuffled(land)[: ritual.sites] if (ritual := spell.effect(Ritual)) and not warlock.ritual else []
        return orders.Cast(key, aim(spell), sites=tuple(sorted(sites)))

    def aim(magic):
        targets = stats.targets(rules, state, seat, magic) if magic else []
        return some([code for code in targets if state.provinces[code].pieces] or targets)

    def answer():
        questions = stats.hero_questions(rules, plan.view.state, seat)
        if name := some(questions):
            return orders.Answer(whim.pick([*questions[name], questions[name][1]]), name)
        return None

    def build():
        return (kind := some(rules.improvements)) and orders.Build(kind, whim.pick([*land, *sorted(plan.attacked)]))

    common = [
        move,
        move,
        build,
        cast,
        answer,
        lambda: orders.Raise(whim.pick(stats.muster_points(rules, state, seat))),
    ]
    rare = [
        lambda: (unit := some(stats.summonable(rules, warlock))) and orders.Summon(unit, whim.pick([1, 1, 2])),
        lambda: (kind := some(state.provinces[here].improvements)) and orders.Demolish(kind, here),
        lambda: (topic := some(stats.open_topics(rules, warlock))) and orders.Research(topic),
        lambda: orders.Donate(whim.pick([None, 2, 5])),
        lambda: orders.Pray(aim(warlock.deity and rules.deities[warlock.deity].prayer)),
        lambda: whim.pick([orders.Harvest(here), orders.Say("Beware the ides"), orders.Disband(here, "army")]),
        lambda: orders.Swear(whim.pick(list(state.warlocks))),
    ]
    return whim.pick(common * 2 + rare)()


def read(view, draft, text):
    return LANGUAGE.read(dry_run(view, []), draft, text)


def check(view, orders):
    return LANGUAGE.check(dry_run(view, []), orders)


def menu(view, draft, path):
    return LANGUAGE.menu(dry_run(view, []), draft, path)


write = LANGUAGE.write
