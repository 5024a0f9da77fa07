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


def search(turn: Turn, number: int, goal: Goal) -> None:
    key, stack = str(goal.place), turn.me.stacks[number]
    kind = turn.rules.map.sites[key].kind
    for army in stack.armies if kind == "temple" else stack.heroes:
        army.points = 0
    if kind == "temple":
        _bless(turn, number, key)
        return
    if kind != "ruin":
        turn.state.consulted.append(key)
    if turn.dice is None:
        turn.gambled.add(number)
    elif kind == "ruin":
        _explore_ruin(turn, number, key)
    elif kind == "sage":
        _ask_sage(turn, stack, key, goal.about)
    else:
        _read(turn, key)


def accounted_for(state: State) -> list[str]:
    """The artifacts that are carried, lie on the ground, or are known to be in a ruin."""
    carried = [item for _, _, stack in state.stacks() for hero in stack.heroes for item in hero.items]
    lying = [item for items in state.items.values() for item in items]
    return carried + lying + [lore.artifact for lore in state.lore.values() if lore.artifact]


def _bless(turn: Turn, number: int, key: str) -> None:
    fresh = [army for army in turn.me.stacks[number].armies if key not in army.blessed]
    for army in fresh:
        army.blessed += (key,)
        army.strength = max(army.strength, min(turn.rules.combat.cap, army.strength + turn.rules.searching.blessing))
    turn.tell(Blessed(turn.seat, key, number, len(fresh)))


def _explore_ruin(turn: Turn, number: int, key: str) -> None:
    """The strongest hero meets the monster alone, with the whole stack's modifiers."""
    rules, state, stack = turn.rules, turn.state, turn.me.stacks[number]
    lore = _reveal(turn, key)
    monster = rules.searching.monsters[lore.monster]
    force, armies = line_up(rules, state, turn.seat, stack.armies, stack.at)
    last = max(index for index, fighter in enumerate(force.fighters) if fighter.hero)
    hero, champion = armies[last], replace(force, fighters=(force.fighters[last],))
    lair = Force(None, (), (Fighter(monster.name, monster.strength, min(rules.combat.cap, monster.strength)),))
    duels = fight(turn, champion, lair)
    turn.tell(Fought(turn.seat, number, stack.at, stack.at, champion, lair, duels, duels[0].won, monster=True))
    if not duels[0].won:
        turn.remove(turn.seat, number, [hero], fell_at=stack.at)
        return
    del state.lore[key]
    state.explored.append(key)
    hero.items += (lore.artifact,) if lore.artifact else ()
    turn.me.gold += lore.gold
    allies = [kind for kind in lore.allies if quarter(turn, turn.seat, key, _ally(turn, kind), spill=True)]
    turn.tell(Found(turn.seat, key, hero.name, lore.artifact, tuple(allies), lore.gold))


def _ally(turn: Turn, kind: str) -> Army:
    return replace(new_army(turn.rules, kind), points=0)


def _unknown(turn: Turn) -> list[str]:
    seen = {*turn.state.lore, *turn.state.explored}
    return [key for key, site in turn.rules.map.sites.items() if site.kind == "ruin" and key not in seen]


def _hidden(turn: Turn) -> list[str]:
    known = accounted_for(turn.state)
    return [key for key in turn.rules.artifacts if key not in known]


def _reveal(turn: Turn, key: str, artifact: str | None = None) -> Lore:
    """Rolls what a ruin holds, as if the hidden artifacts had been shuffled among the ruins at the start."""
    if key in turn.state.lore:
        return turn.state.lore[key]
    terms, hidden = turn.rules.searching, _hidden(turn)
    monster = list(terms.monsters)[turn.roll("ruin", len(terms.monsters)) - 1]
    if artifact is None and (drawn := turn.roll("ruin", max(len(hidden), len(_unknown(turn))))) <= len(hidden):
        artifact = hidden[drawn - 1]
    allies = roll_allies(turn, terms.most_allies) if not artifact and turn.chance("ruin", terms.allies) else ()
    least, most = terms.gold
    gold = 0 if artifact or allies else least + turn.roll("ruin", most - least + 1) - 1
    turn.state.lore[key] = Lore(monster, artifact, allies, gold)
    return turn.state.lore[key]


def _ask_sage(turn: Turn, stack: Stack, key: str, about: str) -> None:
    """Asked nothing, or what everyone can see, a sage tells where the mightiest hidden artifact lies."""
    rules, state = turn.rules, turn.state
    if key not in state.explored:
        state.explored.append(key)
        turn.me.gold += rules.searching.sage_gold
        turn.tell(Found(turn.seat, key, stack.heroes[0].name, gold=rules.searching.sage_gold))
    unknown, hidden = _unknown(turn), _hidden(turn)
    told = next((ruin for ruin, lore in state.lore.items() if about in (ruin, lore.artifact)), None)
    if told or about in unknown:
        turn.tell(Learned(turn.seat, key, told or about, _reveal(turn, told or about)))
    elif unknown and hidden:
        wanted = about if about in hidden else max(hidden, key=lambda item: rules.artifacts[item].bonus)
        ruin = unknown[turn.roll("sage", len(unknown)) - 1]
        turn.tell(Learned(turn.seat, key, ruin, _reveal(turn, ruin, wanted)))
    else:
        turn.tell(Learned(turn.seat, key, saying="No artifact is hidden any longer."))


def _read(turn: Turn, key: str) -> None:
    terms, unknown = turn.rules.searching, _unknown(turn)
    if unknown and turn.chance("library", terms.library):
        ruin = unknown[turn.roll("library", len(unknown)) - 1]
        turn.tell(Learned(turn.seat, key, ruin, _reveal(turn, ruin)))
    else:
        turn.tell(Learned(turn.seat, key, saying=terms.wisdom[turn.roll("library", len(terms.wisdom)) - 1]))
