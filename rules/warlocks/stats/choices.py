"""What is open to a Warlock: spells and their targets, Units, topics, places to raise and answers about Heroes."""

from rules.core.sheet import Seat
from rules.warlocks.orders import Verdict
from rules.warlocks.relations import side
from rules.warlocks.rulebook import Magic, Rules, Spell
from rules.warlocks.state import State, Warlock
from rules.warlocks.stats.modifiers import stat


def is_heir(warlock: Warlock, spell: Spell) -> bool:
    """Whether the Warlock has the spell's school and deity, and so lacks nothing but research."""
    return spell.school in (None, warlock.school) and spell.deity in (None, warlock.deity)


def can_cast(warlock: Warlock, spell: Spell) -> bool:
    return (spell.needs is None or spell.needs in warlock.knows) and is_heir(warlock, spell)


def known_spells(rules: Rules, warlock: Warlock) -> list[str]:
    return [key for key, spell in rules.spells.items() if can_cast(warlock, spell)]


def summonable(rules: Rules, warlock: Warlock) -> list[str]:
    return [
        kind
        for kind, unit in rules.units.items()
        if unit.school in (None, warlock.school) and (unit.needs is None or unit.needs in warlock.knows)
    ]


def open_topics(rules: Rules, warlock: Warlock) -> list[str]:
    """What can be researched now, the current project included."""
    return [
        key
        for key, topic in rules.topics.items()
        if key not in warlock.knows and (topic.needs is None or topic.needs in warlock.knows)
    ]


def spell_range(rules: Rules, state: State, seat: Seat, magic: Magic) -> int:
    """Steps from the seat's land, for magic whose target is `near`."""
    return magic.range + stat(rules, state, seat, "spell_range")


def targets(rules: Rules, state: State, seat: Seat, magic: Magic) -> list[str]:
    """Where the spell or prayer may be aimed, whether or not it would do anything there."""
    if magic.target != "near":
        return {"none": [], "own": state.owned(seat), "anywhere": list(state.provinces)}[magic.target]
    reached = edge = set(state.owned(seat))
    for _ in range(spell_range(rules, state, seat, magic)):
        edge = {neighbour for code in edge for neighbour in rules.borders(code)} - reached
        reached = reached | edge
    return sorted(reached)


def ritual_sites(rules: Rules, state: State, seat: Seat) -> list[str]:
    """The provinces that a ritual could rest on, the safest first: far from rivals' land and pieces."""
    ours = (None, *side(state, seat))
    hostile = {code: each for code, each in state.provinces.items() if each.owner not in ours}

    def danger(code: str) -> float:
        steps = rules.map.distances(code)
        return sum([(1 + sum(each.pieces.values())) * 0.3 ** steps[at] for at, each in hostile.items()])

    return sorted((code for code in state.owned(seat) if code != state.warlocks[seat].tower), key=danger)


def muster_points(rules: Rules, state: State, seat: Seat) -> list[str]:
    """Where Armies can be raised: the Tower, then every Keep but those that came by this turn's trade."""
    tower = state.warlocks[seat].tower
    return [tower] + [code for code in state.owned(seat) if code != tower and musters(rules, state, seat, code)]


def musters(rules: Rules, state: State, seat: Seat, code: str) -> bool:
    province = state.provinces[code]
    if code == state.warlocks[seat].tower:
        return True
    return province.owner == seat and any(rules.improvements[built].musters for built in province.improvements)


def hero_questions(rules: Rules, state: State, seat: Seat) -> dict[str, tuple[Verdict, ...]]:
    """Each Hero who awaits the seat's answer, with the answers allowed, the default first.

    Any serving Hero may be dismissed, asked or not.
    """
    questions: dict[str, tuple[Verdict, ...]] = {}
    for name, hero in state.heroes.items():
        if hero.captor == seat:
            loyal = any(rules.traits[trait].loyal for trait in hero.traits)
            questions[name] = ("release", "murder") if loyal else ("release", "convince", "murder")
        elif hero.employer is None and hero.captor is None and state.provinces[hero.at].owner == seat:
            questions[name] = ("decline", "hire")
        elif hero.serves(seat) and hero.unpaid:
            questions[name] = ("retain", "dismiss")
    return questions
