"""Edits that set a named monster on the map, change it, move it or remove it. It fights as an Unknown does."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.prose import quoted
from rules.warlocks.edits.slots import Position, is_nothing, items, named_part, place_names
from rules.warlocks.inventions import MOST_MONSTERS, check_name
from rules.warlocks.state import MOST_BONUS, Unknown

FORM = 'monster "NAME" in PROVINCE: attack 3, defense 4 [, roams]'
_ADVICE = f'The form is: {FORM}. To remove one: monster "NAME" leaves.'
_DETAIL = re.compile(
    r"""(?<![^\s:,(])(?:
        (?P<both>[+-]?\d{1,9}\ ?/\ ?[+-]?\d{1,9})
      | (?P<stat>attack|atk|defen[cs]e|def)[ :=]*(?P<amount>[+-]?\d{1,9})
      | (?P<first>[+-]?\d{1,9})\ (?P<last>attack|atk|defen[cs]e|def)
      | (?P<roams>roams|roaming|wanders|hunts) | (?P<guards>guards|guarding|stays)
    )(?![^\s,)])""",
    re.IGNORECASE | re.VERBOSE,
)
_UNQUOTED = re.compile(r"(.+?)(?= (?:in|at) |:| (?:leaves|gone|none|roams|guards)$|$)(.*)", re.IGNORECASE)


def monster(position: Position, text: str) -> None:
    """What is not said stays as it is. The provinces named take the place of those that it was in."""
    state = position.state
    name, rest = _name_and_rest(text)
    if is_nothing(rest) or fold(rest) in ("leaves", "gone", "dies", "remove"):
        remove(position, text.removesuffix(rest))
        return
    old = [each for each in state.unknowns if fold(each.name) == fold(name)]
    details, where = _details(rest), re.sub(r"^(?:in|at|to) |\b(?:with|and)$", "", _leftover(rest), flags=re.IGNORECASE)
    if not old and not (where and details.keys() >= {"attack", "defense"}):
        raise Refusal(f"A new monster needs a province, an attack and a defense. {_ADVICE}")
    if old:
        name, details = old[0].name, {key: getattr(old[0], key) for key in ("attack", "defense", "guards")} | details
    codes = _places(position, where) if where else [each.at for each in old]
    state.unknowns = [each for each in state.unknowns if each.name != name or each.at in codes]
    guards = bool(details.get("guards", True))
    for code in codes:
        placed = next((each for each in old if each.at == code), None) or _place(position, name, code)
        if guards:
            placed.heading = None
        elif placed.guards:  # it pauses for a turn, so that the map shows its first step before it is taken
            placed.newborn = True
        placed.attack, placed.defense, placed.guards = details["attack"], details["defense"], guards
    if sum(bool(each.name) for each in state.unknowns) > MOST_MONSTERS:
        raise Refusal(f"The map can hold {MOST_MONSTERS} monsters.")


def remove(position: Position, text: str) -> None:
    state = position.state
    typed, rest = _name_and_rest(text.strip(" :"))
    if not any(each.name for each in state.unknowns):
        raise Refusal("No named monster is on the map.")
    name = Names({each.name: each.name for each in state.unknowns if each.name}, "monster", parts=True).find(typed)
    where = re.sub(r"^(?:in|at|from) ", "", rest, flags=re.IGNORECASE)
    codes = _places(position, where) if where else state.provinces
    state.unknowns = [each for each in state.unknowns if each.name != name or each.at not in codes]


def _name_and_rest(text: str) -> tuple[str, str]:
    if (parts := named_part(text)) and not parts[0]:
        _, name, rest = parts
    elif not parts and (found := _UNQUOTED.fullmatch(text)):
        name, rest = found[1].strip("'‘’"), found[2].strip(" :,")
    else:
        raise Refusal(f"Name the monster first. {_ADVICE}")
    check_name(name)
    return name, rest


def _details(text: str) -> dict[str, int]:
    details: dict[str, int] = {}
    for found in _DETAIL.finditer(text):
        if found["both"]:
            details["attack"], details["defense"] = map(int, found["both"].split("/"))
        elif stat := found["stat"] or found["last"]:
            details["attack" if stat[0] in "aA" else "defense"] = int(found["amount"] or found["first"])
        else:
            details["guards"] = bool(found["guards"])
    if any(abs(figure) > MOST_BONUS for figure in details.values()):
        raise Refusal(f"A monster's attack and defense run from −{MOST_BONUS} to {MOST_BONUS}.")
    return details


def _leftover(text: str) -> str:
    """The words that are no detail, which must be its provinces."""
    where, *between = _DETAIL.sub("\n", text).split("\n")
    where, _, after = where.partition(":")
    for stray in (after, *between):
        if fold(stray) not in ("", "and"):
            raise Refusal(f"{quoted(stray.strip(' ,'))} is nothing that a monster has. {_ADVICE}")
    return where.strip(" ,(-")


def _places(position: Position, text: str) -> list[str]:
    names = place_names(position.rules)
    whole = names.match(text)
    return list(dict.fromkeys(map(names.find, [text] if whole and not whole.mended else items(text))))


def _place(position: Position, name: str, code: str) -> Unknown:
    """Places a monster. In empty independent land it settles at once; elsewhere it warns, and attacks at the close."""
    state, place = position.state, position.rules.place(code)
    if any(warlock.tower == code for warlock in state.warlocks.values()):
        raise Refusal(f"A Tower stands in {place}, and a monster is never set on one.")
    if other := next((each for each in state.unknowns if each.at == code), None):
        raise Refusal(f"{place} already has {other.name or 'an Unknown'} in it.")
    province = state.provinces[code]
    placed = Unknown(code, newborn=bool(province.owner or province.pieces), name=name, guards=True)
    state.unknowns.append(placed)
    return placed
