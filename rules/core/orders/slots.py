"""The blanks in an order: how each is read from words and written back, and which values the panel offers."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import quoted
from rules.core.shortcut import Suggest
from rules.core.typed.tokens import AND, NUMBER, TIMES, Token, span

T = TypeVar("T", bound=Hashable)

Given = Mapping[str, Any]
"""The values of the slots that are filled so far, by name."""


class Phrase:
    """The run of words that is offered to a slot."""

    def __init__(self, line: str, tokens: Sequence[Token]) -> None:
        self.line, self.tokens = line, tokens
        self.inferred = False
        """Set by a slot that mends or infers anything, so that the player is told how the order was read."""

    @property
    def text(self) -> str:
        return span(self.line, self.tokens)

    def find(self, names: Names[T], likely: Collection[T] = ()) -> T:
        """The thing that the phrase names. Of several that fit equally, the only `likely` one. Raises Refusal."""
        match = names.match(self.text)
        self.inferred |= match is not None and (match.fit > Fit.PLURAL or len(match.values) > 1)
        fitting = [value for value in match.values if value in likely] if match and match.fit < Fit.DOUBTFUL else []
        return fitting[0] if len(fitting) == 1 else names.find(self.text)

    def items(self) -> list["Phrase"]:
        """The phrase cut at each comma and `and`."""
        runs: list[list[Token]] = [[]]
        for token in self.tokens:
            if token.kind == AND:
                runs.append([])
            else:
                runs[-1].append(token)
        return [Phrase(self.line, run) for run in runs if run]


class SlotType(Struct, frozen=True):
    """A kind of thing that orders name, such as a province or a count."""

    noun: str
    """How the manual and refusals show it, in capitals."""
    read: Callable[[Any, Phrase], Any]
    """From the plan and a phrase to the value. It changes nothing, and raises Refusal if the phrase names none."""
    write: Callable[[Any, Any], str] = lambda rules, value: str(value)
    """From the rules and a value to its canonical text."""
    longest: int = 8
    """The most tokens that a phrase for it can have."""
    whole: bool = False
    """It takes all the words that are left, as a list of any length does."""
    blank: str = "{}"
    """How the panel writes a value that is still to be typed."""


class Value(Struct, frozen=True):
    """One value that the panel offers for a slot."""

    value: Any
    label: str = ""
    """By default the value's canonical text."""
    hint: str = ""
    icon: str = ""
    key: str = ""
    """Its step in a menu path, which buttons carry. By default the value, as text."""
    sure: bool = False
    """It is known to lead to a legal order, so it is shown without a dry run."""


class Values(Struct, frozen=True):
    """A slot's values in some position. Those that lead to no legal order are left out of the panel."""

    prompt: str
    values: Iterable[Value] = ()
    """Read once."""
    typed: bool = False
    """The player may type a value instead. Only for the last slot that is asked."""
    example: Any = None
    """Stands for whatever may be typed, to see whether anything can."""
    empty: str = "There is nothing to choose here."
    most: int | None = None
    """Only this many are shown, and no more are judged."""


class Slot(Struct, frozen=True):
    """One blank of one order. Its name is the one in the order's forms, and by default the order's field."""

    name: str
    type: SlotType
    values: Callable[[Any, Given], Values | None] | None = None
    """From the plan and the slots before it. Without any, the panel does not ask for this slot."""
    default: Callable[[Any, Given], Any] | None = None
    """The value when it is not typed. May raise Refusal."""
    infer: bool = False
    """When it is not typed, each of `values` is tried: the only legal one is taken, and several are asked about."""
    several: bool = False
    """A list may be typed, which gives an order for each item."""
    about: str = ""
    """What a slash command says of it."""
    option: str = ""
    """Its name in a slash command, if that is not `name`."""
    suggest: Suggest | None = None
    """A slash command's autocomplete, where the panel's choices will not do."""


def named(noun: str, names: Callable[[Any], Names[Any]]) -> SlotType:
    """The type of a slot that takes one of the rules' names. `names` is given the rules."""
    return SlotType(
        noun, lambda plan, phrase: phrase.find(names(plan.rules)), lambda rules, value: names(rules).name(value)
    )


def _count(plan: Any, phrase: Phrase) -> int:
    token, *rest = phrase.tokens
    if rest or token.kind not in (NUMBER, TIMES):
        raise Refusal(f"{quoted(phrase.text)} is not a number.")
    return int(token.value)


class Amount(Struct, frozen=True):
    """A new figure or, with a sign, a change to the old one."""

    sign: str
    size: int

    def applied_to(self, old: int) -> int:
        return {"+": old + self.size, "-": old - self.size, "": self.size}[self.sign]


def _amount(plan: Any, phrase: Phrase) -> Amount:
    if not (found := re.fullmatch(r"([-+−–—]?)(?: ?=)? ?(\d{1,12})", phrase.text)):
        raise Refusal(f"{quoted(phrase.text)} is not a whole number.")
    return Amount(found[1] if found[1] in "+" else "-", int(found[2]))


COUNT = SlotType("number", _count, longest=1)
AMOUNT = SlotType("amount", _amount, longest=3)
TEXT = SlotType("text", lambda plan, phrase: phrase.text, longest=60)
