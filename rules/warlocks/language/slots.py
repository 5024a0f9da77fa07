"""The kinds of thing that orders name: the words that stand for each, and its canonical text.

Common nouns (army, keep) are written in lower case, and names (Heor, Kindle) keep their capitals.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rules.core.orders.slots import SlotType, Value
from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.core.typed.tokens import NUMBER
from rules.warlocks import hints
from rules.warlocks.language.english import vocabulary
from rules.warlocks.orders import Force
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Warlock

_COUNTED_UP_TO = 12


class Word(SlotType, frozen=True):
    """The type of a slot that a sorted clause fills, from a word of one of these `kinds`."""

    kinds: tuple[str, ...] = ()


def _word(noun: str, write: Callable[[Rules, Any], str], *kinds: str) -> Word:
    return Word(noun, lambda plan, phrase: phrase.tokens[0].value, write, kinds=kinds)


def _improvement(rules: Rules, key: str) -> str:
    """A Mana Generator is a generator, as in scenario files."""
    name = rules.improvements[key].name.lower()
    return key if key in name.split() else name


def piece_name(rules: Rules, kind: str, count: int = 1) -> str:
    return (rules.pieces[kind].name if count == 1 else rules.pieces[kind].plural).lower()


def _party(rules: Rules, party: tuple[Force, Sequence[str]]) -> str:
    pieces, heroes = party
    counted = ", ".join(f"{count} {piece_name(rules, kind, count)}" for kind, count in pieces)
    return " and ".join(filter(None, [counted, *heroes]))


PLACE = _word("place", Rules.place, vocabulary.PLACE)
PLACES = _word("place", lambda rules, codes: listed(map(rules.place, codes), "and"))
ROUTE = _word("place", lambda rules, codes: " to ".join(map(rules.place, codes)))
PIECE = _word("piece", piece_name, vocabulary.PIECE, vocabulary.FORCES)
PARTY = _word("pieces", _party)
"""A force, with the names of the Heroes who go with it."""
COUNT = _word("number", lambda rules, count: "all" if count is None else str(count), NUMBER)
IMPROVEMENT = _word("improvement", _improvement, vocabulary.BUILDING)
SPELL = _word("spell", lambda rules, key: rules.spells[key].name, vocabulary.SPELL)
TOPIC = _word("topic", lambda rules, key: rules.topics[key].name, vocabulary.TOPIC)
HERO = _word("hero", lambda rules, name: str(name), vocabulary.HERO)
WARLOCK = _word("warlock", lambda rules, seat: str(seat))
VERDICT = _word("answer", lambda rules, verdict: str(verdict))


def own(plan: Plan) -> tuple[Rules, Seat, Warlock]:
    """The rules, and the seat and Warlock whose plan it is, as the draft leaves them before anything moves."""
    return plan.rules, plan.seat, plan.state.warlocks[plan.seat]


def province(plan: Plan, code: str) -> Value:
    """A province as the panel offers it, with its holder and garrison."""
    return Value(code, hint=hints.province(plan.rules, plan.state, code, plan.seat))


def counts(most: int) -> Iterator[int]:
    """The counts from 1 to `most`, thinned out where that would fill page after page."""
    yield from range(1, min(most, _COUNTED_UP_TO) + 1)
    yield from sorted(n for n in {most // 4, most // 2, most * 3 // 4, most - 1, most} if n > _COUNTED_UP_TO)
