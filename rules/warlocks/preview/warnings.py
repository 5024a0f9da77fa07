"""What a Warlock would be sorry to learn only after the close, the gravest first."""

from collections.abc import Iterator

from rules.core.prose import listed, many, percent
from rules.core.sheet import Seat
from rules.warlocks import fog, passage, phrases, stats
from rules.warlocks.effects import Bind, Effect, Modify, Raze, Relocate, Strike
from rules.warlocks.events import PactBroken, Razed, SpellCast
from rules.warlocks.odds import field
from rules.warlocks.odds.duels import Combatant, best_first, outlook
from rules.warlocks.orders import Answer, Build, Harvest, Move, Raise
from rules.warlocks.phrases import monster_names
from rules.warlocks.preview.forecast import Forecast
from rules.warlocks.preview.rituals import ritual_warnings, rival_warnings, site_warnings
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import UNKNOWN, Rules
from rules.warlocks.state import State

_GRAVE_RISK = 1 / 3
"""A Tower with a garrison is warned of only when one rival's chance of taking it is at least this."""


def warnings(ahead: Forecast) -> list[tuple[str, str]]:
    """Each warning, with the button at the top of the menu that answers it, if one does."""
    checks = {
        _betrayals: "",
        _tower: "raise" if _can_raise(ahead) else "move",
        site_warnings: "move",
        rival_warnings: "move",
        _bills: "",
        ritual_warnings: "cast",
        _heroes: "hero",
        _spells: "",
        _harvests: "",
        _overflow: "donate",
        _research: "research",
        _raises: "raise",
        _builds: "build",
    }
    return [(warning, remedy) for check, remedy in checks.items() for warning in check(ahead)]


def _betrayals(ahead: Forecast) -> Iterator[str]:
    for broken in ahead.plan.events:
        if isinstance(broken, PactBroken):
            yield f"You are breaking your pact with {broken.victim}. Everyone will know of it, and remember."


def _tower(ahead: Forecast) -> Iterator[str]:
    plan, rules = ahead.plan, ahead.plan.rules
    tower = plan.state.warlocks[ahead.seat].tower
    hostile = [seat for seat in plan.state.warlocks if seat != ahead.seat and not friends(plan.state, seat, ahead.seat)]
    rivals = [(seat, _in_reach(rules, plan.state, seat, tower)) for seat in hostile]
    coming = field.prowling(rules, plan.state, tower)
    unknowns = [Combatant(UNKNOWN, each.attack) for each in coming]
    foes = [(name, line) for name, line in (*rivals, (monster_names(coming) or "an Unknown", unknowns)) if line]
    guard = field.defenders(rules, plan.after, tower, plan.charms)
    if foes and not guard:
        names = listed((name for name, _ in foes), "and")
        yield f"Your Tower will be empty, and {names} can reach it. Lose it and you are out."
        return
    risks = [(result.wins, name) for name, line in foes if (result := outlook(rules, line, guard))]
    chance, name = max(risks, default=(0.0, ""))
    if chance >= _GRAVE_RISK:
        yield f"An all-out attack by {name} would take your Tower {percent(chance)} of the time."


def _in_reach(rules: Rules, state: State, rival: Seat, tower: str) -> list[Combatant]:
    """The rival's pieces that could get there this turn, with any spell the rival knows that hastens or carries."""
    spells = [rules.spells[key] for key in stats.known_spells(rules, state.warlocks[rival])]
    haste = [
        stats.Charm(rival, spell.name, None, effect)
        for spell in spells
        for effect in spell.effects
        if isinstance(effect, Modify) and effect.stat == "move" and effect.whose == "own"
    ]
    steps, land = rules.map.distances(tower), state.owned(rival)
    frontier = min(steps[code] for code in land)
    marching: list[Combatant] = []
    far: list[Combatant] = []
    for code in land:
        for kind, count in state.provinces[code].pieces.items():
            speed = stats.speed(rules, state, rival, kind, code, haste)
            if steps[code] <= speed or tower in passage.crossings(rules, state, rival, code, speed):
                marching += field.attackers(
                    rules, state, rival, ((kind, count),), tower, _heroes_in(state, rival, code)
                )
            elif frontier <= speed:
                far += field.attackers(rules, state, rival, ((kind, count),), tower)
    carried = sum(effect.count for spell in spells if (effect := spell.effect(Relocate)))
    return marching + best_first(far)[:carried]


def _heroes_in(state: State, seat: Seat, code: str) -> list[str]:
    return [name for name, hero in state.heroes.items() if hero.at == code and hero.serves(seat)]


def _bills(ahead: Forecast) -> Iterator[str]:
    rules = ahead.plan.rules
    if dead := stats.starving(rules, ahead.realm, ahead.shortfall):
        dying = phrases.article(rules.units[dead[0]].name) if len(dead) == 1 else f"{len(dead)} Units"
        yield f"You will be {ahead.shortfall} Mana short of upkeep, and {dying} will die."
    for name in ahead.unpaid:
        hero = ahead.plan.after.heroes[name]
        leaves = ", who will then leave" if hero.unpaid + 1 >= rules.heroes.patience else ""
        yield f"You will not have the {hero.pay} Mana to pay {name}{leaves}."


def _heroes(ahead: Forecast) -> Iterator[str]:
    plan = ahead.plan
    answered = {order.hero for order in plan.orders if isinstance(order, Answer)}
    for name, (default, *others) in stats.hero_questions(plan.rules, plan.view.state, ahead.seat).items():
        if name not in answered:
            yield f"{name} awaits your answer: {listed([*others, default])} (the default)."


def _harvests(ahead: Forecast) -> Iterator[str]:
    plan, rules = ahead.plan, ahead.plan.rules
    for order, cost, why in zip(plan.orders, plan.costs, plan.errors, strict=True):
        if isinstance(order, Harvest) and not why and -cost < rules.harvest:
            place, wasted = rules.place(order.at), rules.harvest + cost
            yield f"Harvesting {place} wastes {wasted} of its {rules.harvest} Mana, over your limit."


def _spells(ahead: Forecast) -> Iterator[str]:
    plan, rules = ahead.plan, ahead.plan.rules
    for cast in plan.events:
        if isinstance(cast, SpellCast) and cast.target:
            spell, place = rules.spells[cast.spell], rules.place(cast.target)
            if cast.warded:
                yield f"{spell.name} will fail: {place} is warded."
            elif not fog.unseen(plan.state, cast.target) and all(
                _idle(ahead, effect, cast.target) for effect in spell.effects
            ):
                yield f"As things stand, {spell.name} will do nothing in {place}."


def _idle(ahead: Forecast, effect: Effect, code: str) -> bool:
    plan = ahead.plan
    province = plan.state.provinces[code]
    ours = province.owner == ahead.seat
    match effect:
        case Strike() | Bind():
            return ours or not province.pieces
        case Raze():
            return not any(isinstance(event, Razed) and event.at == code for event in plan.events)
        case Modify(stat="move", whose="own"):
            return not any(isinstance(move, Move) and move.path[0] == code and move.path[2:] for move in plan.orders)
        case Modify(stat="attack" | "defense" | "rolls", whose="own"):
            attacks = not ours and bool(field.converging(plan, code))
            defends = ours and bool(plan.after.provinces[code].pieces)
            return not {"attack": attacks, "defense": defends}.get(effect.stat, attacks or defends)
        case _:
            return False


def _overflow(ahead: Forecast) -> Iterator[str]:
    if ahead.overflow:
        yield f"{ahead.overflow} Mana will be lost over your limit of {ahead.realm.mana_limit}. Spend or donate some."


def _research(ahead: Forecast) -> Iterator[str]:
    warlock = ahead.plan.state.warlocks[ahead.seat]
    if warlock.project is None and stats.open_topics(ahead.plan.rules, warlock):
        cost = f", so {ahead.study} research will be lost" if ahead.study else ""
        yield f"You have no research project{cost}. Choosing one is free."


def _can_raise(ahead: Forecast) -> bool:
    plan = ahead.plan
    return bool(plan.raises_left) and plan.why_not(Raise(plan.state.warlocks[ahead.seat].tower)) is None


def _raises(ahead: Forecast) -> Iterator[str]:
    if _can_raise(ahead):
        yield "You can still raise an Army, for free."


def _builds(ahead: Forecast) -> Iterator[str]:
    plan, rules = ahead.plan, ahead.plan.rules
    sites = (*plan.state.owned(ahead.seat), *sorted(plan.attacked))
    room = (code for code in sites for key in rules.improvements if plan.why_not(Build(key, code)) is None)
    if (code := next(room, None)) is None:
        return
    if plan.builds_left:
        yield f"You have {many(plan.builds_left, 'free build')} unused."
    else:
        yield f"Your Hero in {rules.place(code)} can still build there."
