"""One player's empire as it stands, and how all of them compare."""

from collections import Counter

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.warlords.armies import title
from rules.warlords.idle import foremost_first
from rules.warlords.phrases import artifact_text, duty_text, job_text, lore_text
from rules.warlords.rallies import rally_points
from rules.warlords.state import Goal
from rules.warlords.view import View, difficulty, grade, income, standing, upkeep


def realm(view: View, seat: Seat) -> list[Section]:
    rules, state, me = view.rules, view.state, view.me
    if me.capital is None:
        return []
    treasury = f"{me.gold} gold; income {income(rules, state, seat)}, upkeep {upkeep(rules, state, seat)}."
    heading = f"{rules.empires[me.empire].name}, with its capital at {rules.place_name(me.capital)}."
    cities = [
        f"{rules.place_name(key)} (defence {city.defence}, income {rules.cities[key].income}): "
        + job_text(rules, state, key)
        for key, city in sorted(state.cities.items(), key=lambda each: (each[1].job is not None, each[0]))
        if city.owner == seat
    ]
    cities += [
        f"{title(rules, each.army)}: reaches {rules.place_name(each.to)} in {many(each.left, 'turn')}"
        for each in me.convoys
    ]
    hatred: dict[str, list[Seat]] = {}
    for rival in standing(rules, state).scores:
        if rival != seat:
            hatred.setdefault(rules.hatred.grades[grade(rules, state, rival, seat)], []).append(rival)
    sections = [
        Section("Your empire", [treasury] if state.turn == 1 else [heading, treasury]),
        Section("Rally points", _rallies(view, seat)),
        Section("Heroes", _heroes(view)),
        Section("Stacks (strength/move)", _stacks(view)),
        Section("Cities", cities),
        Section("Hatred of you", [f"{word}: {listed(seats, 'and')}" for word, seats in hatred.items()]),
        Section("Known treasure", _treasure(view)),
    ]
    return [section for section in sections if section.lines]


def _rallies(view: View, seat: Seat) -> list[str]:
    lines = []
    for place, keys in rally_points(view.rules, view.state, seat).items():
        marching = sum(len(each.armies) for each in view.me.stacks.values() if each.goal == Goal("gather", place))
        coming = marching + sum(convoy.to == place for convoy in view.me.convoys)
        served = many(len(keys), "city", "cities")
        lines.append(f"{view.rules.place_name(place)}, for {served}: {many(coming, 'army', 'armies')} on the way")
    return lines


def _heroes(view: View) -> list[str]:
    rules = view.rules
    return [
        f"{hero.name}, in stack {number}, carries {listed((artifact_text(rules, item) for item in hero.items), 'and')}"
        for number, stack in sorted(view.me.stacks.items())
        for hero in stack.heroes
        if hero.items
    ]


def _stacks(view: View) -> list[str]:
    """Each stack, the foremost first, and under it its armies with their strength and move."""
    rules, lines = view.rules, []
    for number in foremost_first(view):
        stack = view.me.stacks[number]
        alike = Counter(f"{a.name or rules.armies[a.kind].name} ({a.strength}/{a.move})" for a in stack.armies)
        lines.append(f"Stack {number} at {rules.where(stack.at)}, {duty_text(rules, stack)}")
        lines.append("  " + ", ".join(f"{count} × " * (count > 1) + army for army, count in alike.items()))
    return lines


def _treasure(view: View) -> list[str]:
    rules, state = view.rules, view.state
    lying = [
        f"At {rules.where(at)} lies {artifact_text(rules, item)}" for at in state.items for item in state.items[at]
    ]
    return [lore_text(rules, key, lore) for key, lore in state.lore.items()] + lying


def empires(view: View) -> Section:
    """The figures behind the reports of cities, armies, gold and production, the leader first."""
    rules, state, lines = view.rules, view.state, []
    for seat, held in sorted(standing(rules, state).scores.items(), key=lambda entry: -entry[1]):
        player = state.players[seat]
        empire = rules.empires[player.empire].name
        armies = sum(len(stack.armies) for stack in player.stacks.values())
        busy = sum(state.cities[key].job is not None for key in state.cities_of(seat))
        lines.append(
            f"{seat}{'' if seat == empire else f' ({empire})'}: {many(held, 'city', 'cities')}, {busy} producing, "
            f"{many(armies, 'army', 'armies')}, {player.gold} gold"
        )
    rating = difficulty(state)
    return Section("The empires", lines + ([f"Difficulty rating: {rating}%"] if rating else []))
