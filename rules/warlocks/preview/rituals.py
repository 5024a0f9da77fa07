"""What the preview says of the winning spell: how far it has come, and what could stop it."""

from collections.abc import Iterator

from rules.core.prose import listed, many
from rules.warlocks import stats
from rules.warlocks.effects import Ritual
from rules.warlocks.events import RitualAdvanced
from rules.warlocks.orders import Move
from rules.warlocks.preview.forecast import Forecast
from rules.warlocks.relations import allied, friends


def progress(ahead: Forecast, spell: str) -> str:
    """The words after a casting's price; nothing for any other spell."""
    rite = _casting(ahead)
    return f", casting {rite.done} of {rite.turns}" if rite and rite.spell == spell and rite.turns > 1 else ""


def ritual_warnings(ahead: Forecast) -> Iterator[str]:
    plan, rules = ahead.plan, ahead.plan.rules
    warlock = plan.view.state.warlocks[ahead.seat]
    if rite := _casting(ahead):
        cost = rules.spells[rite.spell].cost
        if rite.done < rite.turns and ahead.mana < cost:
            yield f"The next casting costs {cost} Mana, and you will have {ahead.mana}. The ritual may have to wait."
    elif warlock.ritual:
        yield f"{rules.spells[warlock.ritual.spell].name} advances only in a turn in which you cast it."
    elif ahead.seat not in plan.state.lieges:
        for spell in (rules.spells[key] for key in stats.known_spells(rules, warlock)):
            ritual = spell.effect(Ritual)
            if ritual and ahead.realm.mana_limit < spell.cost:
                yield f"{spell.name} costs {spell.cost} Mana, and you can hold only {ahead.realm.mana_limit}."
            elif ritual and spell.cost <= warlock.mana and len(plan.state.owned(ahead.seat)) > ritual.sites:
                yield f"You have the Mana to cast {spell.name}, which wins the game."


def site_warnings(ahead: Forecast) -> Iterator[str]:
    plan, rules, state = ahead.plan, ahead.plan.rules, ahead.plan.state
    rite = state.warlocks[ahead.seat].ritual
    for site in rite.sites if rite else ():
        rivals = (name for name in state.warlocks if name != ahead.seat and not friends(state, name, ahead.seat))
        near = [name for name in rivals if stats.in_reach(rules, state, name, site)]
        if near and not plan.after.provinces[site].pieces:
            place, names = rules.place(site), listed(near, "and")
            yield f"Your ritual site in {place} will be empty, and {names} can reach it. Lose it and you start again."


def rival_warnings(ahead: Forecast) -> Iterator[str]:
    """A rival's ritual, until the draft marches on one of its sites."""
    plan, rules, state = ahead.plan, ahead.plan.rules, ahead.plan.state
    goals = {order.path[-1] for order in plan.orders if isinstance(order, Move)}
    for name, rival in state.warlocks.items():
        rite = rival.ritual
        if rite is None or name == ahead.seat or allied(state, name, ahead.seat):
            continue
        ritual, sites = rules.spells[rite.spell].effect(Ritual), rite.sites or [rival.tower]
        if ritual and goals.isdisjoint(sites):
            left = many(ritual.turns - rite.done, "casting")
            yield f"{name} is {left} from winning. To break the ritual, take {listed(map(rules.place, sites))}."


def _casting(ahead: Forecast) -> RitualAdvanced | None:
    return next((event for event in ahead.plan.events if isinstance(event, RitualAdvanced)), None)
