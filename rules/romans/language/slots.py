"""The things that orders name: units, paths, aggressiveness, troops, towns and nations."""

import re
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.slots import Phrase, SlotType, named
from rules.core.prose import quoted
from rules.core.typed.tokens import FILLER
from rules.romans import naming
from rules.romans.geography import ARROWS, geography_of, written
from rules.romans.language import vocabulary
from rules.romans.orders import BOARD, DEBARK, FORCED, RECRUIT, STANCES, TRAIN, counted, roster, title
from rules.romans.plan import BAD_AGGRESSION, Plan
from rules.romans.rulebook import Rules
from rules.romans.state import FLEETS

HOLD = "H"

_KEYS = str.maketrans({arrow: key for key, arrow in ARROWS.items()} | dict.fromkeys("★'\"‘’“”"))
_LETTERS = {
    FORCED: r"(?:by |with a |with |makes? a )?forced?(?:[ -]?march(?:es)?)?",
    DEBARK: "(?:debark|disembark|land)s?",
    BOARD: "(?:board|embark)s?|on(?:to)? the (?:ships|boats)",
    TRAIN: "(?:(?:train|drill)s?|(?:(?:keep|continue)s? )?training)(?: (?:his |the "
    ")?(?:men|troops|legions?|soldiers))?",
    RECRUIT: "recruits?|(?:(?:keep|continue)s? )?recruiting",
    HOLD: "(?:hold|stay|wait|rest|remain|defend|halt|stop)s?(?: position| put| still| in port| marching)?",
    "": "and|then|(?:move|sail|send|head|advance|return|retreat|proceed|withdraw)s?|(?:march|go)(?:es)?"
    "|falls? back|(?:(?:take|lead)s? )?(?:his|your) (?:men|troops|legions?|ships)|(?:north|south|east|west)(?= to "
    "[^0-9])",
}
_BEFORE_A_UNIT = {"take": "", "bring": "", "keep": HOLD}
_SPELLED = re.compile("|".join(rf"\b({words})\b" for words in _LETTERS.values()) + r"|([:=]|,(?! ?\d))")
_DESTINATION = re.compile(
    r"((?:[FDBfd] )*)(?:(?:(?:back |on |down |up )?to|for|towards?|at|on|into|against|"
    r"lays? siege to|(?:attack|(?:be)?siege|take|capture|assault)s?) "
    r"|[-=]*> ?|(?=(?![fbdtr]+\b)[^\W\d]{3}))(.+?)((?: [FBDb])*)"
)
"""Letters, a town or a space, and more letters."""
_ON_ARRIVAL = re.compile(r"(?<=\w),? (?:and|then) (?:attack|besiege|take|capture)s?(?: it)?$", re.IGNORECASE)
"""Whoever arrives does this unasked."""
_STANCE_WORDS = {f"{level} " * both + name.lower(): level for level, name in STANCES.items() for both in (0, 1)}


class Path(NamedTuple):
    """A path as it was typed: its keys and letters, or its letters and the space to make for."""

    keys: str
    goal: Cell | None = None


class Ware(NamedTuple):
    """A kind of troop, with the count that decides whether its name is written in the plural."""

    troop: str
    number: int = 1


def _unit(kinds: Collection[str], plan: Plan, phrase: Phrase) -> str:
    *lead, token = phrase.tokens
    named = token.kind == vocabulary.UNIT and all(each.kind == FILLER for each in lead)
    if not named or ("fleet" if token.value in FLEETS else "army") not in kinds:
        raise Refusal(f'{quoted(phrase.text)} is not a unit. Name one as "army 1" or "fleet A".')
    return token.value


def _unit_type(noun: str, *kinds: str) -> SlotType:
    return SlotType(noun, partial(_unit, kinds), lambda rules, unit: title(unit), longest=2)


def _lettered(text: str) -> str:
    """The text with keys for arrows, and a capital letter for each word that stands for one."""
    letters = [*_LETTERS, ""]
    lettered = _SPELLED.sub(lambda word: f" {letters[(word.lastindex or 0) - 1]} ", text.translate(_KEYS).lower())
    return " ".join(lettered.split())


def _path(plan: Plan, phrase: Phrase) -> Path:
    text = _lettered(_ON_ARRIVAL.sub("", phrase.text))
    if staying := re.fullmatch(r"H (?:(?:in|at) (.+) )?([TR])(?: men)?", text):  # as in `stays in Rome and trains`
        return Path(staying[2], naming.space(plan.rules, staying[1]) if staying[1] else None)
    if unit := next((token for token in phrase.tokens if token.kind == vocabulary.UNIT), None):
        raise stray(unit)
    if place := _DESTINATION.fullmatch(text):
        return Path((place[1] + place[3]).upper().replace(" ", ""), naming.space(plan.rules, place[2]))
    keys = text.replace(" ", "").upper()
    with_aggression = re.search(r"\d \d|[^Ff] \d$", text)
    if with_aggression or keys == FORCED or not re.fullmatch(r"H|[1-9FBDTR]+", keys):
        raise Refusal(f"{quoted(phrase.text)} is not a path, which is made of 1 to 9, F, B, D, T and R.")
    return Path(keys)


def _write_path(rules: Rules, path: Path) -> str:
    if path.goal is None:
        return path.keys or "hold"
    town = geography_of(rules).towns.get(path.goal, "")
    plain = re.fullmatch(r"[^\W\d]{3,}(?: [^\W\d]{3,})*", town) and _lettered(town) == town.lower()
    place = town if plain else written(path.goal)  # a GM's town may be called Rest
    return "forced " * (FORCED in path.keys) + f"to {place}" + " board" * (BOARD in path.keys)


def _manner(plan: Plan, phrase: Phrase) -> str:
    if phrase.text.upper() in (FORCED, BOARD):
        return phrase.text.upper()
    if phrase.text.lower() in _BEFORE_A_UNIT:
        return _BEFORE_A_UNIT[phrase.text.lower()]
    if not _SPELLED.fullmatch(phrase.text.lower()):
        raise OrderSyntaxError(f"{quoted(phrase.text)} is not a way to move.")
    return _lettered(phrase.text)


def _aggression(plan: Plan, phrase: Phrase) -> int:
    text = phrase.text.lower()
    if text.isdecimal() and re.search(r"(?i)\b(?:and|have) $", phrase.line[: phrase.tokens[0].start]):
        raise stray(phrase.tokens[0])  # it begins another unit's order
    if found := re.fullmatch(r"(?:(?:at |with )?(?:ag+r[a-z]*|agg|stance)\.?[ :=]*(?:of |level )?|at )?(\d)", text):
        return int(found[1])
    bare = re.sub(r"^(?:(?:and )?fight(?:s|ing)? |(?:at|on|with|in|as) (?:an? )?)| aggressiveness$", "", text)
    bare = {"scouts": "scout", "scouting": "scout", "probing": "probe"}.get(bare, bare)
    if (stance := bare.replace("-", " ").removesuffix(" stance").removesuffix("ly")) not in _STANCE_WORDS:
        raise Refusal(BAD_AGGRESSION) if re.search(r"\d|ag+r", text) else stray(phrase.tokens[-1])
    return _STANCE_WORDS[stance]


def _write_ware(rules: Rules, ware: Ware) -> str:
    return counted(rules, *ware).partition(" ")[2]


UNIT = _unit_type("unit", "army", "fleet")
ARMY = _unit_type("army", "army")
FLEET = _unit_type("fleet", "fleet")
PATH = SlotType("path", _path, _write_path, longest=30)
MANNER = SlotType("verb", _manner, longest=2)
"""A verb that stands apart from the path, as in `train army 2`. Its value is its letter, if it has one."""
AGGRESSION = SlotType("aggressiveness", _aggression, longest=5)
SPACE = SlotType("town", lambda plan, phrase: naming.space(plan.rules, phrase.text), longest=4)
TOWN = named("town", naming.towns)
WARE = SlotType("troop", lambda plan, phrase: Ware(phrase.find(naming.troops(plan.rules))), _write_ware, longest=4)
TROOPS = SlotType(
    "list",
    lambda plan, phrase: tuple(naming.listing(plan.rules, phrase.text).items()),
    lambda rules, troops: roster(rules, dict(troops)),
    longest=60,
)
NATION = SlotType(
    "power",
    lambda plan, phrase: naming.nation(plan.rules, plan.view.seats, phrase.text),
    lambda rules, nation: rules.called(nation),
    longest=16,
)
