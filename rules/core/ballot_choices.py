"""Reading what a voter typed as one of a ballot's choices."""

import re
from collections.abc import Mapping, Sequence

from rules.core.ballot import CHOICE_LIMIT, MOST_WRITE_INS, Poll
from rules.core.errors import Refusal
from rules.core.names import Fit, Names, fold
from rules.core.prose import listed, quoted, visible_line

_TICK = re.compile(r"^\s*(?:\[\s*[x✓✔]?\s*\]|vote:)\s*", re.IGNORECASE)
_SEPARATORS = re.compile(r"[;,\n]")


class DoubtfulChoice(Refusal):
    """The text may mean one of `meanings`. Where `write_in` is set, it may instead be that new choice."""

    def __init__(self, typed: str, meanings: Sequence[str], write_in: str = "") -> None:
        super().__init__(f"I am not sure of {quoted(typed)}. Did you mean {listed(map(quoted, meanings))}?")
        self.meanings, self.write_in = list(meanings), write_in


def one_line(text: str, limit: int = CHOICE_LIMIT, what: str = "A choice") -> str:
    """The visible text, on one line. Raises Refusal if that is too long."""
    line = visible_line(text)
    if len(line) > limit:
        raise Refusal(f"{what} can have at most {limit} characters, and that has {len(line):,}.")
    return line


def same(text: str) -> str:
    """What two spellings of one write-in share. Signs within it count: `+1 gold` is not `-1 gold`."""
    return text.casefold().rstrip(".! ") or text


def read_choices(poll: Poll, typed: str, merged: Mapping[str, str], *, as_written: bool = False) -> list[str]:
    """The choices that the text names: by approval, it may list several. Raises Refusal.

    `merged` maps the `same` form of a write-in to the choice that took its place. With `as_written`, the voter has
    said that a write-in is meant as it stands.
    """
    choices = poll.choices()
    known = {same(choice): choice for choice in reversed(choices)} | {
        alias: choice for alias, choice in merged.items() if poll.ballot.write_ins or choice in choices
    }
    if typed in choices:
        return [typed]
    whole = same(" ".join(typed.split()))
    if whole in known:
        return [known[whole]]
    parts = [_tidy(part) for part in _SEPARATORS.split(typed) if part.strip()] if poll.ballot.approval else []
    if len(parts) > 1 and not as_written:
        found = [choice for part in parts if (choice := known.get(same(part)) or _numbered(poll, part))]
        if len(found) == len(parts):
            return list(dict.fromkeys(found))
        if found and poll.ballot.write_ins:
            raise DoubtfulChoice(typed, list(dict.fromkeys(found))[:4], _tidy(typed))
        if not poll.ballot.write_ins:
            return list(dict.fromkeys(known.get(same(part)) or _listed(poll, part, ask=False) for part in parts))
    text = _tidy(typed)
    if same(text) in known:
        return [known[same(text)]]
    return [_written(poll, text, as_written=as_written) if poll.ballot.write_ins else _listed(poll, text, ask=True)]


def _tidy(typed: str) -> str:
    if text := one_line(_TICK.sub("", typed)):
        return text
    raise Refusal("Name a choice. /vote with nothing after it withdraws your vote.")


def _numbered(poll: Poll, text: str) -> str | None:
    """The option that has this number on the tally. A ballot on seats has no numbers."""
    options = () if poll.ballot.seats else poll.ballot.options
    return {str(at): option for at, option in enumerate(options, 1)}.get(text.strip("#.) "))


def _listed(poll: Poll, text: str, *, ask: bool) -> str:
    """A choice is taken from its number or name, and a seat from a part that only it has. A slip is asked about."""
    choices = poll.ballot.listed
    if option := _numbered(poll, text):
        return option
    names = Names({choice: choice for choice in choices}, noun="choice", parts=True)
    match = names.match(text)
    if match and match.value and match.fit <= (Fit.SHORT if match.value in poll.ballot.seats else Fit.EXACT):
        return match.value
    if meanings := (list(match.values) if match else names.suggest(text)):
        doubt = DoubtfulChoice(text, meanings[:5])
        raise doubt if ask else Refusal(f"{doubt} None of that was counted.")
    if not choices:
        raise Refusal("The GM has not given this ballot any options yet.")
    raise Refusal(f"{quoted(text)} is not on the ballot." + f" Choose {listed(choices)}." * (len(choices) <= 12))


def _written(poll: Poll, text: str, *, as_written: bool) -> str:
    choices = poll.choices()
    if not as_written:
        if option := _numbered(poll, text):
            return option
        if poll.ballot.options and text.isdecimal():
            raise Refusal(f"There is no option {text}. To write a number in, put a word with it.")
        names = Names({choice: choice for choice in choices}, parts=True)
        holding = [choice for choice in choices if fold(text) and f" {fold(text)} " in f" {fold(choice)} "]
        if near := list(dict.fromkeys([*names.suggest(text, closeness=80), *holding])):
            raise DoubtfulChoice(text, near[:4], text)
    if len(choices) - len(poll.ballot.listed) >= MOST_WRITE_INS:
        raise Refusal(f"This ballot has its {MOST_WRITE_INS} write-ins. Back one of them, or ask the GM to merge some.")
    return text
