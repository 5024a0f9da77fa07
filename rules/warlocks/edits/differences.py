"""What differs between two positions, in words. Since it looks at the result, no side effect of an edit goes untold."""

from rules.warlocks import hints
from rules.warlocks.events import Edited
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Hero, State


def differences(rules: Rules, before: State, after: State) -> list[Edited]:
    old, new = _facts(rules, before), _facts(rules, after)
    return [
        Edited(what, old.get(what) or "none", new.get(what) or "none")
        for what in old | new
        if old.get(what) != new.get(what)
    ]


def _facts(rules: Rules, state: State) -> dict[str, str]:
    facts = {}
    for seat, warlock in state.warlocks.items():
        facts[f"{seat}'s Mana"] = str(warlock.mana)
        facts[f"{seat}'s research points"] = str(warlock.research)
        facts[f"{seat}'s known topics"] = ", ".join(t.name for key, t in rules.topics.items() if key in warlock.knows)
        facts[f"{seat}'s project"] = rules.topics[warlock.project].name if warlock.project else ""
        facts[f"{seat}'s ritual"] = rules.spells[warlock.ritual.spell].name if warlock.ritual else ""
    for code, province in state.provinces.items():
        place = rules.place(code)
        built = sorted(rules.improvements[key].name for key in province.improvements)
        unknowns = [f"Attack {u.attack:+}, Defense {u.defense:+}" for u in state.unknowns if u.at == code]
        facts[f"Owner of {place}"] = province.owner or "the Independents"
        facts[f"Pieces in {place}"] = hints.pieces(rules, province.pieces)
        facts[f"Improvements in {place}"] = ", ".join(built)
        facts[f"Node in {place}"] = "yes" if province.node else "no"
        facts[f"Unknown in {place}"] = "; ".join(unknowns)
    return facts | {f"The Hero {name}": _hero(rules, hero) for name, hero in state.heroes.items()}


def _hero(rules: Rules, hero: Hero) -> str:
    status = f"held by {hero.captor}" if hero.captor else f"serving {hero.employer}" if hero.employer else "on offer"
    return f"{status} in {rules.place(hero.at)} ({hints.talents(rules, hero)}; pay {hero.pay})"
