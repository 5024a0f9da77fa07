"""One seat's story since it last acted, which every game's private report tells in the same order and words."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from rules.core.prose import listed, many
from rules.core.report import Accounts, Section
from rules.core.shades import shade_of

Verdict = Literal["won", "lost", "drawn"]

MOST_THREATS = 4
_MOST_ROUTINE = 8
_MOST_FAILED_ALIKE = 3

_ATTACKS: dict[Verdict, str] = {
    "won": "⚔️ You beat {foe} at {place}.",
    "lost": "💥 Your attack on {foe} at {place} failed.",
    "drawn": "⚔️ You attacked {foe} at {place}, and neither side won.",
}
_DEFENCES: dict[Verdict, str] = {
    "won": "🛡️ You held {place} against {foe}.",
    "lost": "💥 You were beaten at {place} by {foe}.",
    "drawn": "🛡️ You were attacked at {place} by {foe}, and neither side won.",
}


def introduce(who: str, colour: str, start: str, first: str) -> list[str]:
    """What `Ruleset.introduction` returns. `colour` is `#rrggbb`, as it is drawn, or empty if the seat has none."""
    drawn = f" Your colour is {shade_of(colour)}." if colour else ""
    return [f"You are {who}.{drawn} You start {start}.", first]


class Story:
    """A game tells it what happened, in any order, and `sections` gives the most important first."""

    def __init__(self, introduction: Sequence[str] = (), orders_title: str = "Your orders") -> None:
        self.opening = list(introduction)
        """What comes before all else: who the seat is, or that it has won or fallen."""
        self.questions: list[str] = []
        self.battles: list[str] = []
        self.news: list[str] = []
        """Whatever else befell the seat, such as forces gained or lost away from battle."""
        self.threats: list[str] = []
        """The gravest first. Past MOST_THREATS they are only counted."""
        self._orders_title = orders_title
        self._failed: dict[str, list[str]] = defaultdict(list)
        self._done: list[str] = []
        self._routine = 0
        self._land: dict[str, list[str]] = defaultdict(list)

    def done(self, what: str, *, routine: bool = False) -> None:
        """A `routine` order, such as a march, gained and lost nothing. Past the first few they are only counted."""
        self._routine += routine
        if not routine or self._routine <= _MOST_ROUTINE:
            self._done.append(f"✓ {what}")

    def tried(self, what: str) -> None:
        """An order whose outcome is not the rules' to say."""
        self._done.append(f"✍️ {what}")

    def failed(self, what: str, why: str = "") -> None:
        """Orders that failed for one reason are told together."""
        self._failed[why].append(what)

    def _orders(self) -> list[str]:
        lines = []
        for why, orders in self._failed.items():
            shown = orders[:_MOST_FAILED_ALIKE] if why else orders
            lines += [f"✗ {order}" for order in shown]
            if more := len(orders) - len(shown):
                lines.append(f"✗ {more} more like these")
            lines += [f"  {why}"] * bool(why)
        unlisted = self._routine - _MOST_ROUTINE
        return [*lines, *self._done, *[f"✓ {unlisted} more went as ordered: see the full log."] * (unlisted > 0)]

    def battle(
        self, place: str, foe: str, verdict: Verdict, *, attacking: bool, lost: str, slain: str | None, then: str = ""
    ) -> None:
        """A battle with both sides' losses, of which `slain` is None where the rules keep the foe's a secret."""
        theirs = "Their losses are unknown." if slain is None else f"They lost {slain or 'nothing'}."
        self.battles += [
            (_ATTACKS if attacking else _DEFENCES)[verdict].format(foe=foe, place=place),
            f"  You lost {lost or 'nothing'}. {theirs} {then}".rstrip(),
        ]

    def land_won(self, place: str, how: str = "") -> None:
        """Tells of a place gained. `how` ends the sentence, as "from Bo" does. Places that share it share a line."""
        self._land[f"🚩 You gained {{}} {how}".rstrip()].append(place)

    def land_lost(self, place: str, how: str = "") -> None:
        self._land[f"🔥 You lost {{}} {how}".rstrip()].append(place)

    def sections(self, accounts: Sequence[Section]) -> list[Section]:
        land = [sentence.replace("{}", _places(places), 1) + "." for sentence, places in self._land.items()]
        threats = [f"⚠️ {threat}" for threat in self.threats[:MOST_THREATS]]
        if (more := len(self.threats) - MOST_THREATS) > 0:
            threats.append(f"  And {many(more, 'lesser threat')}.")
        sections = [
            Section("Where you stand", self.opening),
            Section("Awaiting your answer", self.questions),
            Section(self._orders_title, self._orders()),
            Section("Battles", self.battles),
            Section("Land", land),
            Section("Other news", self.news),
            Section("Threats", threats),
            *(Accounts(each.title, each.lines) for each in accounts),
        ]
        return [section for section in sections if section.lines]


def _places(names: Sequence[str]) -> str:
    """A list of places. Those with commas of their own, such as `11,2`, are parted by semicolons."""
    return "; ".join(dict.fromkeys(names)) if "," in "".join(names) else listed(dict.fromkeys(names), "and")
