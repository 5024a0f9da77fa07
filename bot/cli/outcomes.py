"""The table that `try --runs` prints: how often each thing came about."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from bot.host.offline.scenarios import Result

_ROWS = 6


class Tally:
    def __init__(self) -> None:
        self._runs = 0
        self._standings: Counter[str] = Counter()
        self._entries: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._of_players: set[str] = set()

    def add(self, result: Result) -> None:
        standing = result.standing
        self._runs += 1
        scores = ", ".join(f"{seat} {score}" for seat, score in sorted(standing.scores.items())) or "nobody is left"
        ending = f": {' and '.join(standing.winners) or 'nobody'} won ({standing.ending})" if standing.ending else ""
        self._standings[scores + ending] += 1
        for part, entries in result.data["position"].items():
            for name, entry in entries.items() if isinstance(entries, dict) else ():
                title = f"{part}.{name}"
                self._entries[title][_phrase(entry)] += 1
                # The rest of the world has luck of its own, which would bury what the orders did.
                named = [name, *(entry.values() if isinstance(entry, dict) else ())]
                if any(seat in named for seat in standing.scores):
                    self._of_players.add(title)

    def table(self) -> Iterator[str]:
        yield f"Scores after {self._runs:,} run{'s' if self._runs > 1 else ''}"
        yield from self._rows(self._standings)
        for title in sorted(self._of_players):
            counts = self._entries[title] + Counter({"nothing": self._runs - self._entries[title].total()})
            if len(counts) > 1:
                yield ""
                yield title
                yield from self._rows(counts)

    def _rows(self, counts: Counter[str]) -> Iterator[str]:
        rows = counts.most_common()
        if len(rows) > _ROWS:
            rows[_ROWS - 1 :] = [("something else", sum(count for _, count in rows[_ROWS - 1 :]))]
        for outcome, count in rows:
            yield f"{count / self._runs:8.1%} {count:>9,}  {outcome}"


def _phrase(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(key if each is True else f"{key} {_phrase(each)}" for key, each in value.items() if each)
    return " + ".join(map(_phrase, value)) if isinstance(value, list) else str(value)
