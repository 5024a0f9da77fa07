"""The limits on what a GM invents: artifacts, boons and monsters. Edits and position files keep the same ones."""

from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.effects import PIECE_STATS, Modify, Passive
from rules.warlocks.state import MOST_BONUS, MOST_EFFECTS, Hero, Warlock

MOST_MONSTERS = 12
MOST_STEPS = 3
"""That a boon adds to a move, or takes from it."""
MOST_YIELD = 100
"""That a boon adds to a figure of the realm, or takes from it."""
QUOTES = '"“”„«»'


def check_name(name: str) -> None:
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name can have {NAME_LIMIT} characters, and that one has {len(name):,}.")
    if not fold(name):
        raise Refusal("A name needs a letter or a digit.")
    if not name.isprintable() or set(name) & {*QUOTES, ";"}:
        raise Refusal("A name is one line, with no double quotation mark or semicolon in it.")


def check_boon(holder: Warlock | Hero, name: str, effects: Sequence[Passive]) -> None:
    check_name(name)
    if len(effects) > MOST_EFFECTS:
        raise Refusal(f"A boon can have {MOST_EFFECTS} effects, and that one has {len(effects)}.")
    for effect in effects:
        if not isinstance(effect, Modify):
            continue
        of_pieces = effect.stat in PIECE_STATS
        most = MOST_STEPS if effect.stat == "move" else MOST_BONUS if of_pieces else MOST_YIELD
        if abs(effect.amount) > most:
            raise Refusal(f"A boon can change {effect.stat.replace('_', ' ')} by {most} at most.")
        if not of_pieces and (effect.whose, effect.pieces) != ("own", "all"):
            raise Refusal("Only attack, defense and move can be for Armies, Units or enemies.")
        if effect.whose == "enemies" and isinstance(holder, Hero):
            raise Refusal("Only a Warlock's boon can curse enemies. A Hero's helps the pieces that are with the Hero.")
