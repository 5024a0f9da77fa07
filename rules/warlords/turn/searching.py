"""Ruins, temples, libraries and sages. A ruin's contents are rolled when they are first seen or told of."""

from msgspec.structs import replace

from rules.warlords.armies import new_army
from rules.warlords.battle import line_up
from rules.warlords.events import Blessed, Fighter, Force, Fought, Found, Learned
from rules.warlords.state import Army, Goal, Lore, Stack, State
from rules.warlords.turn.context import Turn
from rules.warlords.turn.fighting import fight
from rules.warlords.turn.heroes import roll_allies
from rules.warlords.turn.stacks import quarter


def search(step: Turn, number: int, goal: Goal) -> None:
    key, stack = str(goal.place), step.me.stacks[number]
    kind = step.rules.map.sites[key].kind
    for army in stack.armies if kind == "temple" else stack.heroes:
        army.points = 0
    if kind == "temple":
        _bless(step, number, key)
        return
    if kind != "ruin":
        step.state.consulted.append(key)
    if step.dice is None:
        step.gambled.add(number)
    elif kind == "ruin":
        _delve(step, number, key)
    elif kind == "sage":
        _ask_sage(step, stack, key, goal.about)
    else:
        _read(step, key)


def accounted_for(state: State) -> list[str]:
    """The artifacts that are carried, lie on the ground, or are known to be in a ruin."""
    carried = [item for _, _, stack in state.stacks() for hero in stack.heroes for item in hero.items]
    lying = [item for items in state.items.values() for item in items]
    return carried + lying + [lore.artifact for lore in state.lore.values() if lore.artifact]


def _bless(step: Turn, number: int, key: str) -> None:
    fresh = [army for army in step.me.stacks[number].armies if key not in army.blessed]
    for army in fresh:
        army.blessed += (key,)
        army.strength = max(army.strength, min(step.rules.combat.cap, army.strength + step.rules.searching.blessing))
    step.tell(Blessed(step.seat, key, number, len(fresh)))


def _delve(step: Turn, number: int, key: str) -> None:
    """The strongest hero meets the monster alone, with the whole stack's modifiers."""
    rules, state, stack = step.rules, step.state, step.me.stacks[number]
    lore = _reveal(step, key)
    monster = rules.searching.monsters[lore.monster]
    force, armies = line_up(rules, state, step.seat, stack.armies, stack.at)
    hero, champion = armies[-1], replace(force, fighters=force.fighters[-1:])
    lair = Force(None, (), (Fighter(monster.name, monster.strength, min(rules.combat.cap, monster.strength)),))
    duels = fight(step, champion, lair)
    step.tell(Fought(step.seat, number, stack.at, stack.at, champion, lair, duels, duels[0].won, monster=True))
    if not duels[0].won:
        step.remove(step.seat, number, [hero], fell_at=stack.at)
        return
    del state.lore[key]
    state.explored.append(key)
    hero.items += (lore.artifact,) if lore.artifact else ()
    step.me.gold += lore.gold
    allies = [kind for kind in lore.allies if quarter(step, step.seat, key, _ally(step, kind), spill=True)]
    step.tell(Found(step.seat, key, hero.name, lore.artifact, tuple(allies), lore.gold))


def _ally(step: Turn, kind: str) -> Army:
    return replace(new_army(step.rules, kind), points=0)


def _unknown(step: Turn) -> list[str]:
    seen = {*step.state.lore, *step.state.explored}
    return [key for key, site in step.rules.map.sites.items() if site.kind == "ruin" and key not in seen]


def _hidden(step: Turn) -> list[str]:
    known = accounted_for(step.state)
    return [key for key in step.rules.artifacts if key not in known]


def _reveal(step: Turn, key: str, artifact: str | None = None) -> Lore:
    """As if the hidden artifacts had been shuffled among the unknown ruins at the start."""
    if key in step.state.lore:
        return step.state.lore[key]
    terms, hidden = step.rules.searching, _hidden(step)
    monster = list(terms.monsters)[step.roll("ruin", len(terms.monsters)) - 1]
    if artifact is None and (drawn := step.roll("ruin", max(len(hidden), len(_unknown(step))))) <= len(hidden):
        artifact = hidden[drawn - 1]
    allies = roll_allies(step, terms.most_allies) if not artifact and step.chance("ruin", terms.allies) else ()
    least, most = terms.gold
    gold = 0 if artifact or allies else least + step.roll("ruin", most - least + 1) - 1
    step.state.lore[key] = Lore(monster, artifact, allies, gold)
    return step.state.lore[key]


def _ask_sage(step: Turn, stack: Stack, key: str, about: str) -> None:
    """Asked nothing, or what everyone can see, a sage tells where the mightiest hidden artifact lies."""
    rules, state = step.rules, step.state
    if key not in state.explored:
        state.explored.append(key)
        step.me.gold += rules.searching.sage_gold
        step.tell(Found(step.seat, key, stack.heroes[0].name, gold=rules.searching.sage_gold))
    unknown, hidden = _unknown(step), _hidden(step)
    told = next((ruin for ruin, lore in state.lore.items() if about in (ruin, lore.artifact)), None)
    if told or about in unknown:
        step.tell(Learned(step.seat, key, told or about, _reveal(step, told or about)))
    elif unknown and hidden:
        wanted = about if about in hidden else max(hidden, key=lambda item: rules.artifacts[item].bonus)
        ruin = unknown[step.roll("sage", len(unknown)) - 1]
        step.tell(Learned(step.seat, key, ruin, _reveal(step, ruin, wanted)))
    else:
        step.tell(Learned(step.seat, key, saying="No artifact is hidden any longer."))


def _read(step: Turn, key: str) -> None:
    terms, unknown = step.rules.searching, _unknown(step)
    if unknown and step.chance("library", terms.library):
        ruin = unknown[step.roll("library", len(unknown)) - 1]
        step.tell(Learned(step.seat, key, ruin, _reveal(step, ruin)))
    else:
        step.tell(Learned(step.seat, key, saying=terms.wisdom[step.roll("library", len(terms.wisdom)) - 1]))
