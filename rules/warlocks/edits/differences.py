"""What differs between two positions, in words. Since it looks at the result, no side effect of an edit goes untold.

These words are recorded, and compared when an edit is replayed, so a fact's wording never changes.
"""

from rules.warlocks import hints
from rules.warlocks.events import Edited
from rules.warlocks.phrases import describe_boon, impersonal
from rules.warlocks.rulebook import Rules, turn_title
from rules.warlocks.state import Hero, State, Unknown

NONE = "none"


def differences(rules: Rules, before: State, after: State) -> list[Edited]:
    old, new = _facts(rules, before), _facts(rules, after)
    return [
        Edited(what, old.get(what) or NONE, new.get(what) or NONE)
        for what in old | new
        if old.get(what) != new.get(what)
    ]


def _facts(rules: Rules, state: State) -> dict[str, str]:
    facts = {"The turn": f"{turn_title(state.turn)} (turn {state.turn})"}
    for seat, warlock in state.warlocks.items():
        facts[f"{seat}'s Tower"] = rules.place(warlock.tower)
        facts[f"{seat}'s Mana"] = str(warlock.mana)
        facts[f"{seat}'s research points"] = str(warlock.research)
        facts[f"{seat}'s known topics"] = ", ".join(t.name for key, t in rules.topics.items() if key in warlock.knows)
        facts[f"{seat}'s project"] = rules.topics[warlock.project].name if warlock.project else ""
        facts[f"{seat}'s ritual"] = rules.spells[warlock.ritual.spell].name if warlock.ritual else ""
    for code, province in state.provinces.items():
        place = rules.place(code)
        built = sorted(rules.improvements[key].name for key in province.improvements)
        unknowns = [_strength(each) for each in state.unknowns if each.at == code and not each.name]
        facts[f"Owner of {place}"] = province.owner or "the Independents"
        facts[f"Pieces in {place}"] = hints.pieces(rules, province.pieces)
        facts[f"Improvements in {place}"] = ", ".join(built)
        facts[f"Node in {place}"] = "yes" if province.node else "no"
        facts[f"Unknown in {place}"] = "; ".join(unknowns)
    facts |= {f"The Hero {name}": _hero(rules, hero) for name, hero in state.heroes.items()}
    for name, holder in state.holders():
        kind = "Artifact" if isinstance(holder, Hero) else "Boon"
        facts |= {f'{kind} "{boon}" of {name}': impersonal(describe_boon(rules, holder, boon)) for boon in holder.boons}
    for each in state.unknowns:
        if each.name:
            habit = "attacks at the next close" if each.newborn else "on guard" if each.guards else "on the prowl"
            roams = ", and then roams" * (each.newborn and not each.guards)
            facts[f'Monster "{each.name}" in {rules.place(each.at)}'] = f"{_strength(each)}; {habit}{roams}"
    return facts


def _strength(unknown: Unknown) -> str:
    return f"Attack {unknown.attack:+}, Defense {unknown.defense:+}"


def _hero(rules: Rules, hero: Hero) -> str:
    status = f"held by {hero.captor}" if hero.captor else f"serving {hero.employer}" if hero.employer else "on offer"
    return f"{status} in {rules.place(hero.at)} ({hints.talents(rules, hero)}; pay {hero.pay})"
