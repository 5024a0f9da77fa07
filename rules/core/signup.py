"""What most sign-up forms need: answers tidied, a colour asked for, and a name that is free."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from rules.core.colours import free_names
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed, quoted
from rules.core.sheet import NAME_LIMIT, Option, Question, Seat, Sheet

_NO_PREFERENCE = frozenset({"any", "anything", "anywhere", "random", "whatever", "surprise me", "dont care"})


def stated(answers: Mapping[str, str], keys: Sequence[str]) -> dict[str, str]:
    """The answers that state a preference, each on one clean line. Raises Refusal for one that is not of `keys`."""
    tidy = {key: "".join(filter(str.isprintable, " ".join(text.split()))).strip() for key, text in answers.items()}
    given = {key: text for key, text in tidy.items() if text and fold(text) not in _NO_PREFERENCE}
    if stray := sorted(given.keys() - set(keys)):
        takes = listed(keys, "and") or "only a name"
        raise Refusal(f"The sheet does not ask for {quoted(stray[0])}. It takes {takes}.")
    return given


def refuse_start(answers: Mapping[str, str], why: str) -> None:
    """Raises Refusal if the answers choose a start, for a game in which nobody does."""
    if stated({"start": answers.get("start", "")}, ["start"]):
        raise Refusal(why)


def free_starts(starts: Iterable[str], sheets: Sequence[Sheet]) -> list[str]:
    """Those of the starts, such as empires or powers, that no sheet has chosen."""
    taken = {sheet.answers.get("start") for sheet in sheets}
    return [start for start in starts if start not in taken]


def short_name(text: str, what: str) -> str:
    """A name that a player made up for a `what`. Raises Refusal if it is too long."""
    if len(text) > NAME_LIMIT:
        raise Refusal(f"A {what}'s name can have {NAME_LIMIT} characters, and that one has {len(text)}.")
    return text


def colour_question(others: Sequence[Sheet]) -> Question:
    free = free_names(sheet.answers.get("colour", "") for sheet in others)
    options = tuple(Option(name, name) for name in free)
    return Question("colour", "Colour", "Any name or hex code, such as Prussian Blue", options, free_text=True)


def unused_names(names: Iterable[str], others: Sequence[Sheet], spare: str = "Computer") -> list[Seat]:
    """Those of the names that no sheet has; or, if all are taken, `spare` with a number."""
    taken = {fold(sheet.name) for sheet in others}
    numbered = (f"{spare[: NAME_LIMIT - 3]} {number}" for number in count(1))
    free = [name for name in names if fold(name) not in taken]
    return free or [next(name for name in numbered if fold(name) not in taken)]
