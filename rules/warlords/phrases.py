"""Words that the report, the panel and the odds share."""

from collections import Counter
from collections.abc import Iterable

from rules.core.prose import listed, many
from rules.warlords.armies import muster, points
from rules.warlords.events import Fighter, Force
from rules.warlords.rallies import bound_for
from rules.warlords.rulebook import Recipe, Rules
from rules.warlords.state import Lore, Offer, Stack, State


def whose(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def allies_text(rules: Rules, kinds: Iterable[str]) -> str:
    counts = Counter(kinds).items()
    return listed((f"{many(count, 'army', 'armies')} of {rules.armies[kind].name}" for kind, count in counts), "and")


def artifact_text(rules: Rules, key: str) -> str:
    item = rules.artifacts[key]
    return f"the {item.name} ({item.kind} +{item.bonus})"


def offer_text(rules: Rules, offer: Offer) -> str:
    company = f", with {allies_text(rules, offer.allies)}" if offer.allies else ""
    return f"{offer.name} in {rules.cities[offer.city].name} for {offer.price} gold{company}"


def lore_text(rules: Rules, ruin: str, lore: Lore) -> str:
    monster = rules.searching.monsters[lore.monster]
    prize = artifact_text(rules, lore.artifact) if lore.artifact else allies_text(rules, lore.allies)
    guard = f"{monster.name} (strength {monster.strength})"
    return f"{rules.place_name(ruin)} holds {prize or f'{lore.gold} gold'}, guarded by {guard}"


def recipe_text(recipe: Recipe) -> str:
    return f"{many(recipe.time, 'turn')}, {recipe.cost} gold, strength {recipe.strength}, move {recipe.move}"


def job_text(rules: Rules, state: State, key: str) -> str:
    city = state.cities[key]
    if city.job is None:
        return "stopped" if city.resting else "producing nothing"
    job = city.job
    when = "waiting for gold" if job.left is None else f"in {many(job.left, 'turn')}" if job.left else "no room"
    to = bound_for(rules, state, key)
    return f"{rules.armies[job.kind].name}{'' if to is None else f' for {rules.place_name(to)}'}, {when}"


def duty_text(rules: Rules, stack: Stack) -> str:
    if stack.goal is None:
        left = many(points(rules, stack.armies), "point")
        return {"parked": "parked", "turn": "waiting", "": f"{left} left"}[stack.rest]
    if stack.goal.verb == "join":
        return f"on its way to join stack {stack.goal.partner}"
    verb = {"move": "", "gather": "gather at ", "attack": "attack ", "search": "search "}[stack.goal.verb]
    return f"on its way to {verb}{rules.place_name(stack.goal.place)}"


def stack_text(rules: Rules, stack: Stack) -> str:
    return f"{muster(rules, stack.armies)} at {rules.where(stack.at)}, {duty_text(rules, stack)}"


def force_line(role: str, force: Force) -> str:
    """Each modifier, and how each army's strength comes about."""
    bonus = sum(value for _, value in force.modifiers)
    reasons = ", ".join(f"{name} {value:+}" for name, value in force.modifiers)
    fighters = Counter(_fighter_text(fighter, bonus) for fighter in force.fighters)
    roll = ", ".join(text if count == 1 else f"{count} × {text}" for text, count in fighters.items())
    return f"  {role} {bonus:+}{f' ({reasons})' if reasons else ''}: {roll or 'nobody'}"


def _fighter_text(fighter: Fighter, bonus: int) -> str:
    own = [f"{name} {value:+}" for name, value in (("terrain", fighter.terrain), ("items", fighter.items)) if value]
    if fighter.strength != fighter.base + bonus + fighter.terrain + fighter.items:
        own.append("at the limit")
    change = f"{fighter.base}→{fighter.strength}" if fighter.strength != fighter.base else fighter.base
    return f"{fighter.name} {change} ({', '.join(own)})" if own else f"{fighter.name} {change}"
