"""What a message held besides orders, and the one quiet note that tells of each kind."""

import re
from collections.abc import Sequence

from rules.core.prose import listed, many, quoted
from rules.core.typed.quotations import Aside


class PassedOver:
    def __init__(self) -> None:
        self._words: dict[Aside, dict[int, list[str]]] = {}
        """By kind and line."""
        self.formatting: list[int] = []

    def add(self, kind: Aside, number: int, words: str = "") -> None:
        told = self._words.setdefault(kind, {}).setdefault(number, [])
        if words and not any(words in each for each in told):
            told.append(words)

    def __bool__(self) -> bool:
        return bool(self._words)

    def on(self, number: int) -> bool:
        """Whether anything on that line was passed over."""
        return any(number in lines for lines in self._words.values())

    def forget(self, *kinds: Aside) -> None:
        for kind in kinds:
            self._words.pop(kind, None)

    @property
    def story(self) -> str:
        told = self._words.get(Aside.STORY, {})
        return "\n".join(" ".join(told[number]) for number in sorted(told))

    def notes(self) -> list[str]:
        notes = []
        for kind, lines in self._words.items():
            first = next((words[0] for _, words in sorted(lines.items()) if words), "")
            first = re.sub(r"[*_`]", "", first)
            more = f" and {many(len(lines) - 1, 'more line')}" * (len(lines) > 1)
            notes.append(f"Passed over {quoted(first) + more if first else _numbered(sorted(lines))}, as {kind.value}.")
        return notes + ([f"Passed over bare formatting on {_numbered(self.formatting)}."] if self.formatting else [])


def _numbered(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"lines {numbers[0]} to {numbers[-1]}"
    shown = [*map(str, numbers[:8]), *(["others"] if len(numbers) > 8 else [])]
    return f"line{'s' * (len(shown) > 1)} {listed(shown, 'and')}"
