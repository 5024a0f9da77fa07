"""Stories of Heroes."""

from collections.abc import Iterator

from rules.core.prose import listed
from rules.warlocks import events as e
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling, who

_CHANGES: dict[str, tuple[int, *tuple[str, ...]]] = {
    "hired": (28, "{hero} enters the service of {seat}.", "{seat} takes {hero} into the household."),
    "declined": (12, "{hero} waits at {seat}'s door in vain, and takes to the road again."),
    "dismissed": (19, "{seat} shows {hero} the door."),
    "unpaid": (20, "{hero} has not been paid, and is making sure that {seat} knows it."),
    "quit": (31, "{hero} tires of promises and walks out on {seat}."),
    "captured": (46, "{seat}'s champion {hero} is taken alive by {captor}.", "{hero} is seized by {captor}."),
    "murdered": (54, "{captor} has the captive {hero} put to death. {seat} will want revenge."),
    "convinced": (49, "{hero} turns coat, leaving {seat} for {captor}."),
    "returned": (25, "{hero}, set free, comes home to {seat}."),
    "departed": (25, "{hero} is set free, but cannot face {seat}, and is not seen again."),
    "lost": (22, "{hero} vanishes in the wreck of {seat}'s fortunes."),
}  # fmt: skip


def stories(t: Telling) -> Iterator[Story]:
    for arrived in t.all(e.HeroArrived):
        hero = f"{arrived.hero} ({t.traits(arrived.traits)})"
        yield story(
            38, "hero", "🧭",
            f"{hero} knocks at {arrived.seat}'s Tower, asking {arrived.pay} Mana a turn.",
            f"A stranger rides in: {hero} will serve {arrived.seat} for {arrived.pay} Mana a turn.",
        )  # fmt: skip
    for lost in t.all(e.BoonsLost):
        yield story(44, "boon", "⭐", f"With {lost.holder} goes all trace of {listed(lost.boons, 'and')}.")
    for change in t.all(e.HeroChanged):
        if change.what in _CHANGES:
            weight, *wordings = _CHANGES[change.what]
            names = {"hero": change.hero, "seat": change.seat or "a fallen Warlock", "captor": who(change.captor)}
            yield story(weight, change.what, "🧭", *(wording.format(**names) for wording in wordings))
