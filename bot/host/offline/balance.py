"""What a run of computer games says about balance: who wins, how, and how soon."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import median

from msgspec import Struct

from bot.host.engine.opaque import HostedRuleset
from bot.host.offline.simulation import START, Trial


class Share(Struct, frozen=True):
    """How the seats with one thing in common, such as a school, fared."""

    label: str
    seats: int
    wins: float
    """A shared win is split among its winners."""
    fair_wins: float
    """What as many seats would have won if all seats won equally often."""

    @property
    def ratio(self) -> float:
        return self.wins / self.fair_wins if self.fair_wins else 0.0

    @property
    def margin(self) -> float:
        """How far luck alone moves the ratio of a fair choice, in 19 runs out of 20."""
        return 1.96 * sqrt((1 - self.fair_wins / self.seats) / self.fair_wins) if self.fair_wins else 0.0


class Ending(Struct, frozen=True):
    name: str
    games: int
    median_turns: float


class Balance(Struct, frozen=True):
    games: int
    median_turns: float
    endings: list[Ending]
    shares: dict[str, list[Share]]
    """By what the seats have in common: the label of a sign-up question, "Place in order" or "Level"."""


def weigh(ruleset: HostedRuleset, levels: Sequence[str], trials: Sequence[Trial]) -> Balance:
    shares = {}
    for question in ruleset.form([]):
        # Free text that stays with its seat, as a colour does, would only say how each seat fared.
        if not question.free_text or len({trial.sheets[0].answers.get(question.key) for trial in trials}) > 1:
            labels = {option.value: option.label for option in question.options}
            shares[question.label] = _shares(trials, _answer_to(question.key, labels))
    if START not in trials[0].sheets[0].answers:
        places = _shares(trials, lambda trial, seat: trial.sides[seat])
        shares["Place in order"] = sorted(places, key=lambda share: int(share.label))
    shares["Level"] = _shares(trials, lambda _, seat: levels[seat])
    lengths = defaultdict(list)
    for trial in trials:
        lengths[trial.ending].append(trial.turns)
    return Balance(
        games=len(trials),
        median_turns=median(trial.turns for trial in trials),
        endings=[Ending(name, len(turns), median(turns)) for name, turns in sorted(lengths.items())],
        shares={title: rows for title, rows in shares.items() if len(rows) > 1},
    )


def _answer_to(key: str, labels: dict[str, str]) -> Callable[[Trial, int], str]:
    def answer(trial: Trial, seat: int) -> str:
        value = trial.sheets[seat].answers.get(key, "")
        return labels.get(value, value)

    return answer


def _shares(trials: Sequence[Trial], label_of: Callable[[Trial, int], str]) -> list[Share]:
    seats: Counter[str] = Counter()
    wins: defaultdict[str, float] = defaultdict(float)
    for trial in trials:
        seats.update(label_of(trial, seat) for seat in range(len(trial.sheets)))
        for seat in trial.winners:
            wins[label_of(trial, seat)] += 1 / len(trial.winners)
    wins_a_seat = sum(wins.values()) / seats.total()
    return [Share(label, count, wins[label], count * wins_a_seat) for label, count in sorted(seats.items())]
