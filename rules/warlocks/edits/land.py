"""Edits to a province: its owner, pieces, improvements, Node and Unknown."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.prose import quoted
from rules.warlocks.edits.words import Words, number, table_names, warlock_names
from rules.warlocks.rulebook import ARMY
from rules.warlocks.state import Unknown

_MOST_PIECES = 500
_MOST_BONUS = 20


def owner(words: Words) -> None:
    """The pieces there change sides with it, as in a trade, and Heroes go home."""
    state, code = words.state, words.place()
    province = state.provinces[code]
    new = None if words.nothing and words.rest not in state.warlocks else warlock_names(state).find(words.rest)
    old = province.owner
    if new == old:
        return
    _check_no_unknown(words, code)
    if old is not None:
        loser = state.warlocks[old]
        if loser.tower == code:
            raise Refusal(f"{words.rules.place(code)} is {old}'s Tower Province, which only battle can take.")
        if loser.ritual and code in loser.ritual.sites:
            loser.ritual = None
        for hero in state.heroes.values():
            if hero.at == code:
                hero.at = loser.tower
    province.owner = new
    if new is None:
        province.pieces = {kind: count for kind, count in province.pieces.items() if kind == ARMY}


def pieces(words: Words) -> None:
    """Kinds that are not named stay as they are."""
    rules, code = words.rules, words.place()
    province = words.state.provinces[code]
    if words.nothing:
        province.pieces = {}
        return
    _check_no_unknown(words, code)
    names = Names({kind: (piece.name, piece.plural, kind) for kind, piece in rules.pieces.items()}, "piece")
    for item in words.items():
        parts = re.fullmatch(r"([+-]?) ?(\d*) ?(\D.*)", item)
        if not parts:
            raise Refusal(f"Say {quoted(item)} of what.")
        kind = names.find(parts[3])
        old = province.pieces.get(kind, 0)
        new = number(parts[1] + (parts[2] or "1"), old, _MOST_PIECES)
        if new and kind != ARMY and province.owner is None:
            raise Refusal(f"Independents have no Units. Give {rules.place(code)} an owner first.")
        province.add(kind, new - old)


def improvements(words: Words) -> None:
    """A list without signs replaces what is there."""
    rules, code = words.rules, words.place()
    province = words.state.provinces[code]
    items = [] if words.nothing else words.items()
    built = province.improvements[:] if any(item[0] in "+-" for item in items) else []
    for item in items:
        key = table_names(rules.improvements, "improvement").find(item.lstrip("+- "))
        if item.startswith("-"):
            built = [other for other in built if other != key]
        elif key not in built:
            built.append(key)
    if len(built) > rules.slots:
        raise Refusal(f"A province has room for {rules.slots} improvements, and that makes {len(built)}.")
    province.improvements = built


def node(words: Words) -> None:
    code = words.place()
    if not words.nothing and fold(words.rest) not in ("yes", "on", "1", "true"):
        raise Refusal("Say yes or no.")
    words.state.provinces[code].node = not words.nothing


def unknown(words: Words) -> None:
    """A new one is a newborn, so that there is a turn's warning."""
    state, code = words.state, words.place()
    if words.nothing:
        state.unknowns = [each for each in state.unknowns if each.at != code]
        return
    figures = re.fullmatch(r"\+?(\d+) ?[/, ] ?\+?(\d+)", words.rest)
    if not figures:
        raise Refusal("Give its Attack and Defense.")
    attack, defense = (number(figure, 0, _MOST_BONUS) for figure in figures.groups())
    if present := next((each for each in state.unknowns if each.at == code), None):
        present.attack, present.defense = attack, defense
    elif any(warlock.tower == code for warlock in state.warlocks.values()):
        raise Refusal("An Unknown is never born on a Tower.")
    else:
        state.unknowns.append(Unknown(code, attack, defense, newborn=True))


def _check_no_unknown(words: Words, code: str) -> None:
    if any(each.at == code and not each.newborn for each in words.state.unknowns):
        raise Refusal(f'An Unknown holds {words.rules.place(code)}. Remove it first, with "unknown {code} none".')
