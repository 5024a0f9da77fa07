"""What a seat has, read from each game's position alone, and whether a report names every change in it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.host.engine.perspective import Perspective

LOSING = re.compile(r"lost|disband|gave|left|desert|drown|no more|destroyed|cost|sent|broken up|join|split", re.I)


@dataclass
class Holdings:
    named: set = field(default_factory=set)
    """Land, heroes and all else that has a name of its own, as patterns."""
    counted: Counter = field(default_factory=Counter)
    """Pieces, by a pattern for their kind."""
    purse: set = field(default_factory=set)
    """Each balance, as a pattern."""


def word(text):
    return rf"(?<![\w,]){re.escape(str(text))}(?!\w|,\d)"


def figure(amount):
    return f"{word(amount)}|{word(f'{amount:,}')}"


def warlocks(rules, state, seat):
    pieces = sum((Counter(state.provinces[code].pieces) for code in state.owned(seat)), Counter())
    me = state.warlocks[seat]
    names = [*map(rules.place, state.owned(seat)), *(name for name, hero in state.heroes.items() if hero.serves(seat))]
    names += [rules.topics[key].name for key in me.knows]
    kinds = {f"{rules.pieces[kind].plural}|{rules.pieces[kind].name}": count for kind, count in pieces.items()}
    return Holdings(set(map(word, names)), Counter(kinds), {figure(me.mana), figure(me.research)})


def warlords(rules, state, seat):
    armies = [army for stack in state.players[seat].stacks.values() for army in stack.armies]
    names = [*map(rules.place_name, state.cities_of(seat)), *(army.name for army in armies if army.name)]
    kinds = Counter(rules.armies[army.kind].name for army in armies if not army.name)
    return Holdings(set(map(word, names)), kinds, {figure(state.players[seat].gold)})


def wargame(rules, state, seat):
    me, units = state.players[seat], Counter(state.players[seat].stock)
    for area in state.held(seat):
        units.update(dict(zip(("infantry", "cavalry", "artillery"), state.force(area), strict=True)))
    kinds = {unit.replace("_", " ").removesuffix("s"): count for unit, count in units.items()}
    return Holdings(set(map(word, state.held(seat))), Counter(kinds), {figure(me.money)})


def wizards(rules, state, seat):
    me = state.seated(seat)
    heroes = [hero for hero in state.heroes.values() if hero.owner == me.number]
    troops = [band.units for band in state.bands if band.owner == me.number] + [hero.army for hero in heroes]
    kinds = Counter()
    for units in troops:
        kinds.update({rules.units[kind].name: count for kind, count in units.items()})
    names = [at for at, shire in state.shires.items() if shire.owner == me.number]
    names += [each.name for each in (*heroes, *state.ships.values()) if each.owner == me.number]
    return Holdings(set(map(word, names)), kinds, {figure(amount) for amount in me.stock.values() if amount})


def romans(rules, state, seat):
    key, nation = next((key, nation) for key, nation in state.nations.items() if nation.seat == seat)
    towns = {word(town) for town, owner in state.towns.items() if owner == key}
    # A battle's record has no losses by kind, so a unit whose size has changed is looked for by its name.
    units = {rf"(?:army|fleet) {name}\b(?#{unit.size})" for name, unit in nation.units.items()}
    return Holdings(towns | units, purse={figure(nation.treasury)})


def freeform(rules, state, seat):
    names = {word(rules.map.provinces[code].name) for code, land in state.lands.items() if land.owner == seat}
    figures = {key: value for key, value in state.characters[seat].stats.items() if isinstance(value, int | str)}
    return Holdings(names, purse={rf"(?i){key}: \S+ → {value}\b" for key, value in figures.items()})


HOLDINGS = {each.__name__: each for each in (warlocks, warlords, wargame, wizards, romans, freeform)}


def private_lines(ruleset, state, seat, events):
    return [line for part in Perspective(ruleset, state, seat, events).report().private for line in part.lines]


def untold(ruleset, seat, before, after, events):
    """The changes in a seat's holdings that its report does not name, and how many changes there were.

    A list of what the seat has now is no news, so lines that a report of the bare position has too do not count.
    """
    had, has = (HOLDINGS[ruleset.name](ruleset.rules, state, seat) for state in (before, after))
    lines = private_lines(ruleset, after, seat, events)
    bare = ruleset.read_scenario(ruleset.position(after), None, None).state
    stock = set(private_lines(ruleset, bare, seat, []))
    news = "\n".join(line for line in lines if line not in stock)
    clauses = [each for each in re.split(r"\n|\. ", news) if not each.startswith("They lost")]
    missing = [name for name in had.named ^ has.named if not re.search(name, news, re.I)]
    missing += [balance for balance in has.purse - had.purse if not re.search(balance, "\n".join(lines))]
    changes = {kind: change for kind in had.counted | has.counted if (change := has.counted[kind] - had.counted[kind])}
    for kind, change in changes.items():
        told = "\n".join(each for each in clauses if change > 0 or LOSING.search(each))
        counts = re.findall(rf"(?:(\d[\d,]*) (?:armies of )?)?(?:{kind})", told, re.I)
        if sum(int(count.replace(",", "") or 1) for count in counts) < abs(change):
            missing.append(f"{change:+} {kind}")
    return missing, len(had.named ^ has.named) + len(changes)
