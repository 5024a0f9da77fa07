"""What spells, blessings, topics, pieces and traits do, in a short phrase each, for the manual, reports and hints."""

from collections.abc import Iterable
from typing import assert_never

from rules.core.prose import listed, many, some
from rules.core.sheet import Seat
from rules.core.trade import Goods
from rules.warlocks import effects as kinds
from rules.warlocks.orders import Force
from rules.warlocks.rulebook import UNKNOWN, Improvement, Magic, Piece, Rules, Trait
from rules.warlocks.state import Hero, State, Treaty, Unknown, Warlock

_REALM_STATS: dict[str, str] = {
    "army_limit": "{} Army limit",
    "builds": "{} build{s} a turn",
    "income": "{} Mana a turn",
    "mana_limit": "{} Mana limit",
    "mana_per_kill": "{} Mana whenever you slay a rival's piece in a duel",
    "mana_per_node": "{} Mana from each Node",
    "raises": "{} raise{s} a turn",
    "research": "{} research a turn",
    "research_per_temple": "{} research from each Temple",
    "spell_range": "{} spell range",
    "temples": "{} Temple{s} towards Piety",
    "tower_defense": "{} Defense at your Tower",
}
_PIECE_STATS = {"attack": "Attack", "defense": "Defense", "rolls": "Attack and Defense", "move": "move"}
_PIECES = {"all": "pieces", "armies": "Armies", "units": "Units"}


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"


def article(noun: str) -> str:
    return f"{'an' if noun.upper().startswith(tuple('AEIOU')) else 'a'} {noun}"


def sentence(phrase: str) -> str:
    """The phrase with a capital and a stop. It must not begin with a player's name, whose case is the player's own."""
    return f"{capital(phrase)}."


def impersonal(phrase: str) -> str:
    """A phrase written for the Warlock whose magic it is, made fit for everyone to read."""
    return (
        phrase.replace("you slay", "the Warlock slays")
        .replace("your Tower", "the Tower")
        .replace("your provinces", "the realm's provinces")
        .replace("your ", "friendly ")
    )


def describe_force(rules: Rules, pieces: Force) -> str:
    """A force in words, such as "2 Armies and 1 Selkie"."""
    counts = [many(count, "Unknown") if kind == UNKNOWN else rules.counted(kind, count) for kind, count in pieces]
    return listed(counts, "and") or "nothing"


def describe_goods(rules: Rules, goods: Goods) -> str:
    """One side of a trade in words, such as "3 Mana, 5 research and West Heor"."""
    amounts = [f"{amount} {'Mana' if kind == 'mana' else kind}" for kind, amount in goods.amounts.items() if amount]
    return listed([*amounts, *map(rules.place, goods.places)], "and") or "nothing"


def describe_pacts(state: State) -> list[str]:
    """A line for each oath and pact in force, and for each Warlock who has broken a pact."""
    wrongs = filter(None, (describe_faith(state, seat) for seat in state.warlocks))
    oaths = (f"⚜️ {vassal} is {liege}'s vassal" for vassal, liege in state.lieges.items())
    return [*oaths, *(f"🕊️ {describe_pact(pact)}" for pact in state.pacts), *(f"🗡️ {wrong}" for wrong in wrongs)]


def describe_pact(pact: Treaty) -> str:
    return f"{listed(pact.between, 'and')}: {pact.kind} to turn {pact.until}"


def describe_faith(state: State, seat: Seat) -> str:
    """Whom that Warlock has betrayed, if anyone. Only the latest few are named."""
    wrongs = [f"{wrong.of} (turn {wrong.turn})" for wrong in reversed(state.betrayals) if wrong.by == seat]
    return f"{seat} has betrayed {some(wrongs, 3)}" if wrongs else ""


def describe_magic(rules: Rules, magic: Magic) -> str:
    """A spell's or a prayer's effects, without its cost or reach."""
    return _joined(_effect(rules, effect, aimed=magic.target != "none") for effect in magic.effects)


def describe_reach(magic: Magic) -> str:
    """Where a spell or prayer may be aimed, or nothing if it takes no target."""
    if magic.target == "near" and magic.range:
        return "your land or next to it" if magic.range == 1 else f"up to {magic.range} steps from your land"
    return {"none": "", "anywhere": "any province"}.get(magic.target, "your own land")


def describe_passives(rules: Rules, passives: Iterable[kinds.Passive]) -> str:
    return _joined(_effect(rules, effect, aimed=False) for effect in passives)


def describe_boon(rules: Rules, holder: Warlock | Hero, name: str) -> str:
    """What the boon of that name does in those hands."""
    if isinstance(holder, Warlock):
        return describe_passives(rules, holder.boons[name])
    return _joined(map(_borne, holder.boons[name]))


def _borne(effect: kinds.Passive) -> str:
    if isinstance(effect, kinds.Ward):
        return "rivals' spells fail where the Hero is"
    if effect.stat in _REALM_STATS:
        return _realm_stat(effect.stat, effect.amount)
    where = "that set out from the Hero's province" if effect.stat == "move" else "with the Hero"
    return f"{signed(effect.amount)} {_PIECE_STATS[effect.stat]} for {_PIECES[effect.pieces]} {where}"


def monster_names(unknowns: Iterable[Unknown]) -> str:
    """The Unknowns by name, or nothing if none of them has one."""
    names = [unknown.name for unknown in unknowns]
    return listed((name or "an Unknown" for name in names), "and") if any(names) else ""


def capital(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def describe_topic(rules: Rules, key: str, school: str | None = None, deity: str | None = None) -> str:
    """What a topic gives. With a school or deity, only what a Warlock of theirs would get."""
    topic = rules.topics[key]
    spells = [
        spell
        for spell in rules.spells.values()
        if spell.needs == key
        and (school is None or spell.school in (None, school))
        and (deity is None or spell.deity in (None, deity))
    ]
    gains = [_effect(rules, effect, aimed=False) for effect in topic.effects]
    if len(spells) > 1 and school is None and all(spell.school for spell in spells):
        wins = all(spell.effect(kinds.Ritual) for spell in spells)
        gains.append("your school's winning spell" if wins else "a spell of your school")
    else:
        gains += [f"{spell.name} ({describe_magic(rules, spell)})" for spell in spells]
    gains += [
        f"summoning {rules.pieces[kind].plural}"
        for kind, unit in rules.units.items()
        if unit.needs == key and (school is None or unit.school in (None, school))
    ]
    return _joined(gains or [f"opens {later.name}" for later in rules.topics.values() if later.needs == key])


def describe_piece(piece: Piece) -> str:
    return f"Attack {signed(piece.attack)}, Defense {signed(piece.defense)}, move {piece.move}"


def describe_improvement(improvement: Improvement) -> str:
    return _joined(
        phrase
        for amount, phrase in (
            (improvement.income, _realm_stat("income", improvement.income)),
            (improvement.mana_limit, _realm_stat("mana_limit", improvement.mana_limit)),
            (improvement.research, _realm_stat("research", improvement.research)),
            (improvement.temples, "raises Piety" if improvement.temples == 1 else f"{improvement.temples} Temples"),
            (improvement.defense, f"{signed(improvement.defense)} Defense there"),
            (improvement.musters, "Armies can be raised there"),
        )
        if amount
    )


def describe_trait(rules: Rules, trait: Trait) -> str:
    """What a trait does for the province where its Hero is, or for the force that the Hero rides with."""
    studious = [each.name for each in rules.improvements.values() if each.research]
    yielding = [each.name for each in rules.improvements.values() if each.research or each.income]
    stands_in = rules.improvements[trait.acts_as].name if trait.acts_as else ""
    return _joined(
        phrase
        for applies, phrase in (
            (trait.army_bonus, f"Armies with the Hero get {signed(trait.army_bonus)} Attack and Defense"),
            (trait.unit_bonus, f"Units with the Hero get {signed(trait.unit_bonus)} Attack and Defense"),
            (trait.loyal, "never changes sides"),
            (trait.builds, f"{many(trait.builds, 'extra build')} a turn in the province"),
            (stands_in, f"stands in for {article(stands_in)} where there is none"),
            (trait.research_factor > 1, f"the province's {listed(studious)} yields ×{trait.research_factor}"),
            (trait.extra_yield, f"the province's {listed(yielding, 'and')} each yield {signed(trait.extra_yield)}"),
        )
        if applies
    )


def _joined(phrases: Iterable[str]) -> str:
    return "; ".join(phrases) or "no effect"


def _effect(rules: Rules, effect: kinds.Effect, *, aimed: bool) -> str:
    match effect:
        case kinds.Ward():
            return f"rivals' spells fail {'there' if aimed else 'at your Tower'}"
        case kinds.Bind():
            return "enemy pieces there cannot leave"
        case kinds.Strike(count=count, chance=chance):
            return f"{many(count, 'strike')}, {'each ' if count > 1 else ''}{chance}% to kill"
        case kinds.Raze():
            return f"destroys the {rules.improvements[effect.improvement].name}"
        case kinds.Relocate():
            return f"carries up to {many(effect.count, 'piece')} to another of your provinces"
        case kinds.Spawn():
            return _spawn(rules, effect, aimed=aimed)
        case kinds.Gain(mana=mana, research=research):
            gains = [f"+{amount} {name}" for amount, name in ((mana, "Mana"), (research, "research")) if amount]
            return listed(gains, "and") or "no gain"
        case kinds.Modify():
            return _modify(effect, aimed=aimed)
        case kinds.Ritual(turns=turns, sites=sites):
            casting = f" once cast in {turns} turns" if turns > 1 else ""
            held = f"and {many(sites, 'site')} hold" if sites else "holds"
            return f"wins the game{casting} if your Tower {held}"
        case kinds.Scry(radius=radius):
            around = {0: "", 1: " and its neighbours"}.get(radius, f" and all within {radius} steps")
            return f"shows the province{around} through the fog"
        case _:
            assert_never(effect)


def _spawn(rules: Rules, effect: kinds.Spawn, *, aimed: bool) -> str:
    where = "there" if aimed else "at your Tower"
    if effect.what == kinds.NODE:
        return f"opens a Mana Node {where}"
    phrase = f"{rules.counted(effect.what, effect.count)} {where}"
    if effect.what in rules.units:
        return phrase
    return f"{phrase}, {'within the Army limit and not in Winter' if effect.usual_rules else 'despite limit or Winter'}"


def _modify(effect: kinds.Modify, *, aimed: bool) -> str:
    if effect.stat in _REALM_STATS:
        return _realm_stat(effect.stat, effect.amount)
    whose = "your" if effect.whose == "own" else "enemy"
    where = {"attack": " attacking there", "move": " starting there"}.get(effect.stat, " there") if aimed else ""
    return f"{signed(effect.amount)} {_PIECE_STATS[effect.stat]} for {whose} {_PIECES[effect.pieces]}{where}"


def _realm_stat(stat: str, amount: int) -> str:
    return _REALM_STATS[stat].format(signed(amount), s="" if abs(amount) == 1 else "s")
