"""Edits that give a Warlock or a Hero an artifact or a boon, and that take one away."""

import re
from typing import Any, get_args

from rules.core.errors import Refusal
from rules.core.names import Fit, Names, fold
from rules.core.prose import listed, quoted
from rules.warlocks.edits.slots import Position, is_nothing, items, named_part
from rules.warlocks.effects import Modify, Passive, RealmStat, Ward
from rules.warlocks.inventions import check_boon
from rules.warlocks.state import MOST_BOONS, Hero, State, Warlock

GIVE = 'give WARLOCK/HERO "NAME": +1 attack, +2 income'
TAKE = 'take "NAME" [from WARLOCK/HERO]'

_STATS: dict[str, Any] = {
    "attack": "attack", "defense": "defense", "defence": "defense", "rolls": "rolls", "move": "move",
    **{stat.replace("_", " "): stat for stat in get_args(RealmStat)},
    "atk": "attack", "def": "defense", "movement": "move", "speed": "move", "build": "builds", "raise": "raises",
    "temple": "temples", "range": "spell_range", "tower defence": "tower_defense", "mana income": "income",
    "mana per turn": "income", "research per turn": "research", "income per turn": "income",
    "build per turn": "builds", "builds per turn": "builds", "raise per turn": "raises", "raises per turn": "raises",
}  # fmt: skip
_EFFECTS = (
    'The effects are "ward", or a number with one of: attack, defense or move (each may be "for armies", "for units" '
    f'or "for enemies"), {", ".join(stat.replace("_", " ") for stat in get_args(RealmStat))}. '
    'For a keepsake, write "no effect".'
)
_AMOUNT = re.compile(r"(?<![\w.])([+-]?) ?(\d{1,9})(?![\w.])")
_BOTH = re.compile(r"\battack ?(?:and|&|/) ?defen[cs]e\b(?! ?[+\d-])")
_EACH_TURN = re.compile(r"(?:\b(?:a|each|every) |/ ?)turn\b")
_QUALIFIER = re.compile(r"\b(?:(enem(?:y|ies))|(armies|army(?! limit))|(units?)|for|to|all|own|your|pieces)\b")

_Holder = tuple[str, bool]
"""A name, and whether it is a Hero's."""


def give(position: Position, text: str) -> None:
    """With effects, it makes the boon or replaces the holder's own. Without, it hands over one that exists."""
    state = position.state
    who, name, effects_text = _gift(state, text)
    takers = [_find(state, each) for each in _holders_named(state, who)]
    if effects_text:
        effects = _read_effects(effects_text)
    else:
        held = [(holder, boon) for _, holder in state.holders() for boon in holder.boons if fold(boon) == fold(name)]
        if len(held) != 1 or len(takers) > 1:
            raise Refusal(f"Say what {quoted(name)} does, as in: {GIVE}. {_EFFECTS}")
        ((giver, name),) = held
        effects = giver.boons.pop(name)
    for called, taker in takers:
        check_boon(taker, name, effects)
        taker.boons = {boon: its for boon, its in taker.boons.items() if fold(boon) != fold(name)} | {name: effects}
        if len(taker.boons) > MOST_BOONS:
            raise Refusal(f"{called} already has {MOST_BOONS} artifacts and boons, which is the limit.")


def take(position: Position, text: str) -> None:
    state = position.state
    if parts := named_part(text):
        before, name, after = parts
    else:
        before, (name, _, after) = "", text.rpartition(" from ") if " from " in text else (text, "", "")
    who = re.sub(r"^(?:(?:away|from)\b ?)+|['’]s$", "", f"{before} {after}".strip(), flags=re.IGNORECASE)
    holders = [_find(state, each) for each in _holders_named(state, who)] if who else state.holders()
    if not any(holder.boons for _, holder in holders):
        raise Refusal(f"{holders[0][0] if who else 'Nobody'} has {'no' if who else 'an'} artifact or boon.")
    names = Names({boon: boon for _, holder in holders for boon in holder.boons}, "artifact or boon", parts=True)
    boon = names.find(name)
    having = [(called, holder) for called, holder in holders if boon in holder.boons]
    if len(having) > 1 and not who:
        raise Refusal(f"{listed((called for called, _ in having), 'and')} each have that. Say from whom to take it.")
    for _, holder in having:
        del holder.boons[boon]


def _gift(state: State, text: str) -> tuple[str, str, str]:
    """The words for the holder, the name and the effects. A name without quotation marks ends at a colon."""
    if parts := named_part(text):
        before, name, after = parts
        if before := re.sub(r"(?:^| )(?:the|an?)$", "", before, flags=re.IGNORECASE):
            return before, name, after
        if to := re.fullmatch(r"to (.+?)(?: ?: ?(.*)|,? ([+-] ?\d.*))?", after, re.IGNORECASE):
            return to[1], name, to[2] or to[3] or ""
        raise Refusal(f"Say who gets it. The form is: {GIVE}.")
    head, _, effects = map(str.strip, text.partition(":"))
    words = head.split()
    for cut in range(len(words) - 1, 0, -1):
        match = _names(state).match(who := " ".join(words[:cut]))
        if match and match.fit < Fit.DOUBTFUL and not match.mended and effects:
            return who, " ".join(words[cut:]).strip("'‘’"), effects
    raise Refusal(f"Put the name in quotation marks. The form is: {GIVE}. For land, write: owner PROVINCE WARLOCK.")


def _names(state: State) -> Names[_Holder]:
    warlocks = {(seat, False): (seat, *seat.split()[:1], f"Warlock {seat}") for seat in state.warlocks}
    heroes = {(name, True): (name, f"Hero {name}") for name in state.heroes}
    return Names(warlocks | heroes, "living Warlock or Hero", parts=True)


def _holders_named(state: State, text: str) -> list[str]:
    """A list's items, unless it is one name that holds a comma or an `and`."""
    return [text] if fold(text) in map(fold, [*state.warlocks, *state.heroes]) else items(text)


def _find(state: State, text: str) -> tuple[str, Warlock | Hero]:
    """A Warlock and a Hero may share a name, and are then told apart by the word before it."""
    if fold(text) in map(fold, state.warlocks) and fold(text) in map(fold, state.heroes):
        raise Refusal(f'A Warlock and a Hero are both called {quoted(text)}. Put "Warlock" or "Hero" before the name.')
    name, is_hero = _names(state).find(text)
    return name, state.heroes[name] if is_hero else state.warlocks[name]


def _read_effects(text: str) -> tuple[Passive, ...]:
    if is_nothing(text) or fold(text) == "no effect":
        return ()
    parts = items(_EACH_TURN.sub(" per turn", _BOTH.sub("rolls", text.lower())))
    runs = (re.split(r" (?=[+-]\d)", part) if part[0] in "+-" else [part] for part in parts)  # +1 attack +1 move
    return tuple(_read_effect(each) for run in runs for each in run)


def _read_effect(text: str) -> Passive:
    if fold(text) in ("ward", "a ward", "warded", "wards"):
        return Ward()
    amounts, words = _AMOUNT.findall(text), _AMOUNT.sub(" ", text).replace("_", " ").replace(":", " ")
    stat = _STATS.get(" ".join(_QUALIFIER.sub(" ", words).split()))
    if stat is None:
        raise Refusal(f"{quoted(text)} is not an effect. {_EFFECTS}")
    if len(amounts) != 1:
        raise Refusal(f"{quoted(text)} needs one number, as in: +1 {stat.replace('_', ' ')}.")
    enemies, armies, units = (any(found[index] for found in _QUALIFIER.findall(words)) for index in range(3))
    pieces: Any = "all" if armies == units else "armies" if armies else "units"
    return Modify(stat, int("".join(amounts[0])), "enemies" if enemies else "own", pieces)
