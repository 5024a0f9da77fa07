"""Edits to a province: its owner, Tower, pieces, improvements, Node and Unknown."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.orders.slots import Amount
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.warlocks.edits.slots import (
    PROVINCE,
    PROVINCES,
    WARLOCK,
    Position,
    changed,
    entry_names,
    is_nothing,
    items,
    rest,
    setting,
    warlock_names,
)
from rules.warlocks.rulebook import ARMY
from rules.warlocks.state import MOST_BONUS, Unknown

_MOST_PIECES = 500


def _read_owner(position: Position, text: str) -> Seat | None:
    return (
        None if is_nothing(text) and text not in position.state.warlocks else warlock_names(position.state).find(text)
    )


def _owner(position: Position, code: str, value: Seat | None) -> None:
    """Hands a province over. The pieces there change sides with it, as in a trade, and Heroes go home."""
    state, new = position.state, value
    province = state.provinces[code]
    old = province.owner
    if new == old:
        return
    _check_no_unknown(position, code)
    if old is not None:
        loser = state.warlocks[old]
        if loser.tower == code:
            raise Refusal(f"{position.rules.place(code)} is {old}'s Tower Province, so move the Tower first.")
        if loser.ritual and code in loser.ritual.sites:
            loser.ritual = None
        for hero in state.heroes.values():
            if hero.at == code:
                hero.at = loser.tower
    province.owner = new
    if new is None:
        province.pieces = {kind: count for kind, count in province.pieces.items() if kind == ARMY}


def _tower(position: Position, seat: Seat, value: str) -> None:
    """Moves the Tower, and makes its new province the Warlock's. The old one stays theirs, with all that is in it."""
    warlock = position.state.warlocks[seat]
    _owner(position, value, seat)
    if warlock.ritual and value in warlock.ritual.sites:
        warlock.ritual = None
    warlock.tower = value


def _read_pieces(position: Position, text: str) -> list[tuple[str, Amount]]:
    names = Names({kind: (piece.name, piece.plural, kind) for kind, piece in position.rules.pieces.items()}, "piece")
    pieces = []
    for item in [] if is_nothing(text) else items(text):
        if not (parts := re.fullmatch(r"([+-]?) ?(\d{0,12}) ?(\D.*)", item)):
            raise Refusal(f"Say {quoted(item)} of what.")
        pieces.append((names.find(parts[3]), Amount(parts[1], int(parts[2] or 1))))
    return pieces


def _pieces(position: Position, code: str, value: list[tuple[str, Amount]]) -> None:
    """Kinds of piece that are not named stay as they are, unless none is named."""
    province = position.state.provinces[code]
    if not value:
        province.pieces = {}
        return
    _check_no_unknown(position, code)
    for kind, amount in value:
        old = province.pieces.get(kind, 0)
        province.add(kind, changed(old, amount, _MOST_PIECES, secret=position.rules.fog) - old)


def _read_improvements(position: Position, text: str) -> list[tuple[str, str]]:
    """Each improvement named, with the sign before it, if it has one."""
    names = entry_names(position.rules.improvements, "improvement")
    listing = [] if is_nothing(text) else items(text)
    return [(item[0] if item[0] in "+-" else "", names.find(item.lstrip("+- "))) for item in listing]


def _improvements(position: Position, code: str, value: list[tuple[str, str]]) -> None:
    """A list of improvements without signs replaces what is there."""
    rules, province = position.rules, position.state.provinces[code]
    built = province.improvements[:] if any(sign for sign, _ in value) else []
    for sign, key in value:
        if sign == "-":
            built = [other for other in built if other != key]
        elif key not in built:
            built.append(key)
    if len(built) > rules.slots:
        raise Refusal(f"A province has room for {rules.slots} improvements, and that makes {len(built)}.")
    province.improvements = built


def _read_yes(position: Position, text: str) -> bool:
    if not is_nothing(text) and fold(text) not in ("yes", "on", "1", "true"):
        raise Refusal("Say yes or no.")
    return not is_nothing(text)


def _node(position: Position, code: str, value: bool) -> None:
    position.state.provinces[code].node = value


def _read_bonuses(position: Position, text: str) -> list[int]:
    if is_nothing(text):
        return []
    if not (figures := re.fullmatch(r"\+?(\d{1,12}) ?[/, ] ?\+?(\d{1,12})", text)):
        raise Refusal("Give its Attack and Defense, as in 4/2, or none.")
    return [changed(0, Amount("", int(figure)), MOST_BONUS) for figure in figures.groups()]


def _unknown(position: Position, code: str, value: list[int]) -> None:
    """A new Unknown is a newborn, so that there is a turn's warning."""
    state = position.state
    if not value:
        state.unknowns = [each for each in state.unknowns if each.at != code]
        return
    attack, defense = value
    if present := next((each for each in state.unknowns if each.at == code), None):
        present.attack, present.defense = attack, defense
    elif any(warlock.tower == code for warlock in state.warlocks.values()):
        raise Refusal("An Unknown is never born on a Tower.")
    else:
        state.unknowns.append(Unknown(code, attack, defense, newborn=True))


def _check_no_unknown(position: Position, code: str) -> None:
    for each in position.state.unknowns:
        if each.at == code and not each.newborn:
            holds = f"{each.name or 'An Unknown'} holds {position.rules.place(code)}"
            raise Refusal(f'{holds}. Remove it first, with "unknown {code} none".')


EDITS = (
    setting(_owner, "owner", PROVINCES, rest("warlock", _read_owner), verbs="owns, province", exact_verbs="own"),
    setting(_pieces, "pieces", PROVINCES, rest("pieces", _read_pieces), verbs="garrison, units"),
    setting(_improvements, "improvements", PROVINCES, rest("kinds", _read_improvements), verbs="buildings"),
    setting(_node, "node", PROVINCES, rest("yes/no", _read_yes)),
    setting(_unknown, "unknown", PROVINCES, rest("attack/defense", _read_bonuses)),
    setting(_tower, "tower", WARLOCK, PROVINCE.type, grave=True),
)
