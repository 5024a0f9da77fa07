"""A file's stats, actions and formulas as players are told them. Nothing here names what is for the GM alone."""

import re

from rules.core.prose import listed
from rules.freeform.effects import Effect, effects_of
from rules.freeform.rulebook import Action, Rules, Stat
from rules.freeform.rulebook.common import label
from rules.freeform.targets import aim_of

_SIGNS = {"==": "=", "<=": "≤", ">=": "≥", "!=": "≠", "*": "×", "_": " ", ".": "'s "}


def _gms_own(rules: Rules) -> list[str]:
    groups = rules.stats, rules.province_stats, rules.pieces
    return [key for group in groups for key, each in group.items() if each.secret == "gm"]


def open_formula(rules: Rules, formula: str | None) -> str:
    """The formula, or nothing if it names something of the GM's."""
    names = "|".join(key.replace("_", "[ _]*") for key in _gms_own(rules))
    return "" if not formula or (names and re.search(rf"(?i)(?<![^\W\d])(?:{names})\b", formula)) else formula


def readable(formula: str | None) -> str:
    """A formula in the signs that people write by hand."""
    return re.sub(r"[=<>!]=|(?<!\*)\*(?!\*)|_|(?<=target)\.", lambda found: _SIGNS[found[0]], formula or "")


def a_roll(rules: Rules) -> str:
    """What a prose order gets."""
    dice = open_formula(rules, rules.roll.dice if rules.roll else None)
    return f"a roll of {dice}" if dice else "a roll"


def _clauses(rules: Rules, *formulas: tuple[str, str | None]) -> list[str]:
    return [f"{words} {readable(formula)}" for words, formula in formulas if open_formula(rules, formula)]


def stat_text(rules: Rules, stat: Stat) -> str:
    parts = [
        stat.about.rstrip("."),
        f"From {listed(stat.ladder, 'up to')}" if stat.ladder else "",
        *_clauses(rules, ("Starts at", stat.start_text), ("At least", stat.min), ("At most", stat.max)),
        *_clauses(rules, ("Each turn it becomes", stat.each_turn)),
    ]
    return (". ".join(filter(None, parts)) or "The GM sets it") + ". Only its owner sees it" * bool(stat.secret)


def does(rules: Rules, action: Action) -> str:
    """An action's `about`, or else its effects."""
    if action.about:
        return action.about.rstrip(".")
    effects = effects_of(rules, action.do, aim_of(action.target))
    told = [each for each in effects if each.key not in _gms_own(rules) and open_formula(rules, each.rest) == each.rest]
    text = ", ".join(_effect(rules, effect) for effect in told)
    return text[:1].upper() + text[1:]


def _effect(rules: Rules, effect: Effect) -> str:
    name = label(effect.key).lower()
    match effect.verb:
        case "take":
            return "takes the province"
        case "place" | "remove":
            return f"{effect.verb}s {effect.rest} {name}"
        case "out":
            return "puts them out" if effect.aimed else "puts you out"
        case "win":
            return "wins the game"
        case "learn":
            return f"tells you the target's {name}"
    whose = "its " if effect.key in rules.province_stats else "their " * effect.aimed
    return f"{whose}{name} {'becomes ' if effect.verb == '=' else effect.verb}{effect.rest}"


def action_text(rules: Rules, action: Action) -> str:
    cost = listed((f"{price} {label(stat).lower()}" for stat, price in action.cost.items()), "and")
    aim, limits = aim_of(action.target), [*map(label, (*action.roles, *action.phases))]
    target = "Write a colon and a few words after it" if aim.kind == "text" else f"Name any {action.target}"
    parts = [
        does(rules, action) or "The GM rules on it" * (not action.do),
        f"Costs {cost}" if cost else "Free",
        target.replace("any any", "any") * bool(aim.kind),
        *_clauses(rules, ("Needs", action.needs), ("Works if", None if action.about else action.when)),
        f"At most {action.most} a turn" if action.most else "",
        *_clauses(rules, ("Rivals for one target roll", action.contested)),
        f"For {listed(limits, 'and')} only" if limits else "",
    ]
    return ". ".join(filter(None, parts))
