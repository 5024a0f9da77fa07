"""A ballot, its votes and their count. All of it is public."""

from collections import Counter, defaultdict

from msgspec import Struct

from rules.core.sheet import Seat

CHOICE_LIMIT = 100
QUESTION_LIMIT = 200
MOST_OPTIONS = 25
MOST_WRITE_INS = 50


class Ballot(Struct, frozen=True, omit_defaults=True):
    question: str = ""
    seats: tuple[Seat, ...] = ()
    """The seats that can be voted for."""
    options: tuple[str, ...] = ()
    """What else can be."""
    weights: dict[Seat, int] = {}
    """Each seat that may vote, with what its vote counts for."""
    anyone: bool = False
    """People without a seat vote too, and count for one each."""
    write_ins: bool = False
    approval: bool = False
    """A voter may back any number of choices."""
    majority: bool = False
    """It ends as soon as a choice has more than half of `weights`."""

    @property
    def listed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.seats, *self.options]))

    @property
    def needed(self) -> int | None:
        return sum(self.weights.values()) // 2 + 1 if self.majority else None


class Vote(Struct, frozen=True, array_like=True):
    seat: Seat | None
    """None for a voter who has no seat."""
    choices: tuple[str, ...]


class Support(Struct, frozen=True):
    choice: str
    weight: int
    seats: tuple[Seat, ...]
    """The seats among its voters, in the order in which they voted."""


class Poll(Struct, frozen=True):
    """A ballot with its votes, the earliest first."""

    ballot: Ballot
    votes: tuple[Vote, ...] = ()

    def counted(self) -> list[Vote]:
        """The votes that count. One by or for a seat that has since gone out does not."""
        ballot, listed = self.ballot, set(self.ballot.listed)
        votes = (
            Vote(vote.seat, tuple(choice for choice in vote.choices if ballot.write_ins or choice in listed))
            for vote in self.votes
            if (ballot.anyone if vote.seat is None else vote.seat in ballot.weights)
        )
        return [vote for vote in votes if vote.choices]

    def tally(self) -> list[Support]:
        """Each choice that has a vote, the heaviest first."""
        weights: Counter[str] = Counter()
        seats: defaultdict[str, list[Seat]] = defaultdict(list)
        for vote in self.counted():
            for choice in vote.choices:
                weights[choice] += self.ballot.weights.get(vote.seat or "", 1)
                seats[choice] += [vote.seat] if vote.seat else []
        return [Support(choice, weight, tuple(seats[choice])) for choice, weight in weights.most_common()]

    def leaders(self) -> list[str]:
        """The choice that is ahead, or all those that tie, in alphabetical order."""
        tally = self.tally()
        return sorted(each.choice for each in tally if each.weight == tally[0].weight > 0)

    def choices(self) -> list[str]:
        """The listed choices, then the write-ins that somebody backs."""
        return list(dict.fromkeys([*self.ballot.listed, *(each.choice for each in self.tally())]))

    def has_majority(self) -> bool:
        needed = self.ballot.needed
        return needed is not None and any(each.weight >= needed for each in self.tally())
