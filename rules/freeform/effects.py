"""The small language of an action's `do`."""

import re
from typing import Literal, NamedTuple

from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.spelling import advice, find
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.sheets import read_value
from rules.freeform.targets import Aim

MOST_EFFECTS = 10
THE_TARGET = "target"
SECRETS_OF_A_SEAT = ("role", "faction")

_CHANGE = re.compile(r"(?P<aimed>target(?:'s |[. ]))?(?P<key>[^\W\d][\w ]*?) ?(?P<sign>[-+=])=? ?(?P<rest>.+)", re.I)
_PIECES = re.compile(r"(place|remove) (?:(\d{1,4}) )?(.+)", re.IGNORECASE)
_FORMS = "Effects are written like this: gold +2; target health -1d6; items + Rope; take; place army; out target."


class Effect(NamedTuple):
    verb: Literal["+", "-", "=", "take", "place", "remove", "out", "win", "learn"]
    key: str = ""
    rest: str = ""
    """A formula; or for a text, a list or a timed stat, its words or THE_TARGET."""
    aimed: bool = False
    """It befalls the target, and not the one who acts."""


def effects_of(rules: Rules, do: str, aim: Aim) -> list[Effect]:
    """Raises Refusal. Its formulas are not checked here."""
    clauses = [" ".join(part.split()) for part in re.split(r"[;\n]", do) if part.strip()]
    if len(clauses) > MOST_EFFECTS:
        raise Refusal(f"An action can have {MOST_EFFECTS} effects, and this has {len(clauses)}.")
    return [_effect(rules, clause, aim) for clause in clauses]


def stat_of(rules: Rules, effect: Effect) -> Stat | None:
    """The stat that the effect changes, if any."""
    changes = effect.verb in ("+", "-", "=")
    return rules.stats.get(effect.key) or rules.province_stats[effect.key] if changes else None


def _effect(rules: Rules, clause: str, aim: Aim) -> Effect:
    said = clause.casefold()
    if change := _CHANGE.fullmatch(clause):
        return _change(rules, change, aim)
    if said in ("take", "take target"):
        _require(aim, "province", clause)
        return Effect("take")
    if said in ("out", "win"):
        return Effect("out" if said == "out" else "win")
    if said in ("out target", "target out"):
        _require(aim, "player", clause)
        return Effect("out", aimed=True)
    if said.startswith("learn "):
        _require(aim, "province" if aim.kind == "province" else "player", clause)
        known = [*rules.province_stats] if aim.kind == "province" else [*rules.stats, *SECRETS_OF_A_SEAT]
        return Effect("learn", _known(said.removeprefix("learn "), known, "stat"), aimed=True)
    if pieces := _PIECES.fullmatch(said):
        _require(aim, "province", clause)
        kind = _known(pieces[3], [*rules.pieces], "piece")
        return Effect("place" if pieces[1] == "place" else "remove", kind, pieces[2] or "1")
    raise Refusal(f"{quoted(clause)} is not an effect. {_FORMS}")


def _change(rules: Rules, change: re.Match[str], aim: Aim) -> Effect:
    key = _known(change["key"], [*rules.stats, *rules.province_stats], "stat")
    stat, of_land = rules.stats.get(key) or rules.province_stats[key], key in rules.province_stats
    if of_land or change["aimed"]:
        _require(aim, "province" if of_land else "player", change[0])
    sign: Literal["+", "-", "="] = "+" if change["sign"] == "+" else "-" if change["sign"] == "-" else "="
    rest = change["rest"]
    if stat.kind not in ("number", "ladder"):
        rest = re.sub('["“”]', "", rest)
        if stat.text and sign != "=":
            raise Refusal(f"{key} is text, so it can only be set, with “=”.")
        if sign != "-" and rest != THE_TARGET:
            read_value(stat, rest)
    return Effect(sign, key, rest, aimed=of_land or bool(change["aimed"]))


def _known(typed: str, known: list[str], what: str) -> str:
    if (key := find(typed, known)) is None:
        raise Refusal(f"There is no {what} {quoted(typed)}. {advice(typed, known)}")
    return key


def _require(aim: Aim, kind: str, clause: str) -> None:
    if aim.kind != kind:
        raise Refusal(f"{quoted(clause)} needs the action to have “target: {kind}”, or a narrower one.")
