"""Merges a Freeform file over its preset, and checks all that its types cannot."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from rules.core.errors import DataError, KeyPath, blamed_on
from rules.core.house_rules import check_distinct, part
from rules.core.maps.checks import checked
from rules.core.maps.sources import expanded
from rules.core.schema import convert, merge
from rules.core.spelling import find, lookup, shown
from rules.freeform import rolls, voting_checks
from rules.freeform.edits import KEYWORDS
from rules.freeform.effects import effects_of, stat_of
from rules.freeform.figures import BUILT_IN, Figures
from rules.freeform.formula_check import check_formula
from rules.freeform.formulas import parse
from rules.freeform.language.reader import RESERVED
from rules.freeform.rulebook import Action, Rules, Stat
from rules.freeform.sheets import read_value
from rules.freeform.state import State
from rules.freeform.targets import aim_of, figures_for

_NOBODY = State({})
_KEY = re.compile(r"[^\W\d_]\w{0,31}")
_MAP_SOURCES = ("generate", "borders", "provinces")


def build(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """The checked rules that those layers of house rules make. Raises DataError."""
    merged: dict[str, Any] = {}
    for layer in layers:
        merged = _overlay(merged, layer)
    rules = convert(merged, Rules)
    if rules.map is not None:
        rules = replace(rules, map=checked(rules.map))
    _check_names(rules)
    _check_seats(rules)
    for group, stats in (("stats", rules.stats), ("province_stats", rules.province_stats)):
        for key, stat in stats.items():
            _check_stat(rules, stat, (group, key))
    for key, action in rules.actions.items():
        _check_action(rules, action, ("actions", key))
    _check_roll(rules)
    voting_checks.check(rules)
    figures = Figures(rules, _NOBODY, "")
    for key, ballot in rules.ballots.items():
        _check_action(rules, Action(target="player", do=ballot.do), ("ballots", key))
        check_formula(rules, ballot.weight, figures, ("ballots", key, "weight"), dice=False, seen_by="everyone")
    check_formula(rules, rules.score, figures, ("score",), dice=False, seen_by="everyone")
    check_formula(rules, rules.out, figures, ("out",))
    check_formula(rules, rules.win, figures, ("win",))
    return rules


def _overlay(merged: dict[str, Any], layer: Mapping[str, Any]) -> dict[str, Any]:
    """A new map or table of results replaces the old one whole, and a stat may be given as its start alone."""
    changes = dict(layer)
    if key := find("map", map(str, layer)):
        if layer[key] is None or any(part(layer[key], source) is not None for source in _MAP_SOURCES):
            merged = {name: value for name, value in merged.items() if name != "map"}
        changes[key] = expanded(layer[key])
    if key := find("roll", map(str, layer)):
        changes[key] = {"dice": layer[key]} if isinstance(layer[key], str) and layer[key] != "none" else layer[key]
        if changes[key] is None:
            changes[key] = "none"
        elif part(layer[key], "table") is not None and isinstance(merged.get("roll"), dict):
            merged = merged | {"roll": merged["roll"] | {"table": {}}}
    for group in ("stats", "province_stats"):
        if (key := find(group, map(str, layer))) and isinstance(layer[key], Mapping):
            changes[key] = {
                name: {"start": stat} if isinstance(stat, int | str) else stat for name, stat in layer[key].items()
            }
    for group in ("actions", "ballots"):
        if (key := find(group, map(str, layer))) and isinstance(layer[key], Mapping):
            changes[key] = {name: _with_do_as_text(each, (group, name)) for name, each in layer[key].items()}
    return merge([changes], Rules, merged)


def _with_do_as_text(entry: Any, path: KeyPath) -> Any:
    """An action or a ballot, whose `do` may be a list of effects."""
    key = find("do", map(str, entry)) if isinstance(entry, Mapping) else None
    if key is None or not isinstance(entry[key], list | Mapping):
        return entry
    if isinstance(entry[key], Mapping) or not all(isinstance(effect, str) for effect in entry[key]):
        raise DataError((*path, "do"), "Write each effect without a colon, as in “do: gold +2; take”.")
    return {**entry, key: "; ".join(entry[key])}


def _check_names(rules: Rules) -> None:
    figures: dict[str, Mapping[str, object]] = {
        "stats": rules.stats,
        "province_stats": rules.province_stats,
        "pieces": rules.pieces,
    }
    for group, keys in {**figures, "actions": rules.actions}.items():
        for key in keys:
            if not _KEY.fullmatch(key):
                raise DataError((group, key), "A name is up to 32 letters, digits and spaces, a letter first.")
            if key in (RESERVED if group == "actions" else (*BUILT_IN, *KEYWORDS, "target", "role", "faction")):
                raise DataError((group, key), f"{shown(key)} already means something here. Choose another name.")
    check_distinct((key, (group, key), f"{group}.{key}") for group, keys in figures.items() for key in keys)
    check_distinct((asked, ("ask", place), f"question {place + 1}") for place, asked in enumerate(rules.ask))
    if rules.map is None and (rules.province_stats or rules.pieces):
        group = "pieces" if rules.pieces else "province_stats"
        raise DataError((group,), "These need a map. Add one, such as “map: {generate: 40}”.")


def _check_seats(rules: Rules) -> None:
    least, most = rules.seats.least, rules.seats.most
    if least > most:
        raise DataError(("seats", "least"), f"The least, {least}, is more than the most, {most}.")
    if rules.map and rules.homelands and least > len(rules.map.provinces):
        raise DataError(("seats", "least"), f"The map has only {len(rules.map.provinces)} provinces to start in.")


def _check_stat(rules: Rules, stat: Stat, path: KeyPath) -> None:
    if sum(map(bool, (stat.ladder, stat.text, stat.list, stat.timed))) > 1:
        raise DataError(path, "A stat is one of ladder, text, list and timed. Keep one.")
    check_distinct((word, (*path, "ladder"), f"rung {rung + 1}") for rung, word in enumerate(stat.ladder))
    figures = Figures(rules, _NOBODY, "", province=path[0] == "province_stats")
    for key in ("min", "max", "each_turn"):
        if getattr(stat, key) is not None and stat.kind not in ("number", "ladder"):
            raise DataError((*path, key), f"Only a number or a ladder can have “{key}”.")
        check_formula(rules, getattr(stat, key), figures, (*path, key), dice=key == "each_turn")
    if stat.kind == "number":
        check_formula(rules, stat.start_text or None, figures, (*path, "start"))
    elif stat.start_text:
        with blamed_on(*path, "start"):
            read_value(stat, stat.start_text)


def _check_action(rules: Rules, action: Action, path: KeyPath) -> None:
    with blamed_on(*path, "target"):
        aim = aim_of(action.target)
    if aim.kind == "province" and rules.map is None:
        raise DataError((*path, "target"), "This needs a map. Add one, such as “map: {generate: 40}”.")
    if action.contested and not aim.kind:
        raise DataError((*path, "contested"), "Only an action with a target can be contested.")
    figures = figures_for(rules, _NOBODY, "", aim, "")
    for key, price in action.cost.items():
        stat = rules.stats[lookup(key, rules.stats, (*path, "cost", key), "stat")]
        if key not in rules.stats or stat.kind != "number" or stat.secret == "gm":
            raise DataError((*path, "cost", key), "A cost is paid from a number that its player sees, spelt as it is.")
        check_formula(rules, price, figures, (*path, "cost", key), dice=False, seen_by="its player")
    check_formula(rules, action.needs, figures, (*path, "needs"), dice=False, seen_by="its player")
    check_formula(rules, action.when, figures, (*path, "when"))
    check_formula(rules, action.contested, figures, (*path, "contested"))
    with blamed_on(*path, "do"):
        effects = effects_of(rules, action.do, aim)
    for effect in effects:
        if (changed := stat_of(rules, effect)) and changed.kind in ("number", "ladder"):
            check_formula(rules, effect.rest, figures, (*path, "do"))
    for name in action.phases:
        lookup(name, rules.phases, (*path, "phases"), "phase")
    for name in action.roles:
        lookup(name, [*rules.roles, *rules.factions], (*path, "roles"), "role or faction")


def _check_roll(rules: Rules) -> None:
    if rules.roll is None:
        return
    check_formula(rules, rules.roll.dice, Figures(rules, _NOBODY, ""), ("roll", "dice"))
    spans = []
    for key in rules.roll.table:
        with blamed_on("roll", "table", key):
            spans.append((rolls.span(key), key))
    for ((_, most), earlier), ((least, _), key) in pairwise(sorted(spans)):
        if least != most + 1:
            fault = "overlaps" if least <= most else "leaves a gap after"
            raise DataError(("roll", "table", key), f"This row {fault} the row for {earlier}.")


def cautions(rules: Rules) -> list[str]:
    """An `each_turn` that looks like an income, but leaves out what the stat had."""
    found, purses = [], {key for action in rules.actions.values() for key in action.cost}
    for key, stat in (rules.stats | rules.province_stats).items():
        if stat.kind == "number" and stat.each_turn not in (None, "0"):
            text = stat.each_turn or ""
            names = parse(text, tuple(Figures(rules, _NOBODY, "", province=key in rules.province_stats))).names
            if key not in names and (key in purses or not names):
                gain = f"{key} {text}" if text[0] in "+-" else f"{key} + {text}"
                found.append(
                    f"Each turn sets {key} to {text}, whatever it was. To add that, write “each_turn: {gain}”."
                )
    return found
