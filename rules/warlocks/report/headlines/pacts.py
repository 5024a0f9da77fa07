"""Stories of teams, and of pacts made, kept and broken."""

from collections.abc import Iterator

from rules.core.prose import listed, many, some
from rules.warlocks import events as e
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling


def stories(t: Telling) -> Iterator[Story]:
    for team, members in t.state.teams.items() if t.all(e.Began) else ():
        yield story(
            99, team, "🚩", f"{some(members, 4, 'others')} take{'s' * (len(members) == 1)} the field as {team}."
        )
    yield from _betrayals(t)
    for made in t.all(e.PactMade):
        if made.pact not in [broken.pact for broken in t.all(e.PactBroken)]:
            yield _agreement(made, t.state.turn - 1)
    for ended in t.all(e.PactEnded):
        pair = listed(ended.pact.between, "and")
        yield story(
            24, "pact ended", "⌛",
            f"The pact between {pair} runs out, honoured to the last day.",
            f"{pair} have kept their word, and are now free of it.",
        )  # fmt: skip


def _agreement(made: e.PactMade, turn: int) -> Story:
    pair, until = listed(made.pact.between, "and"), made.pact.until
    wordings: tuple[str, ...]
    if made.renewed:
        wordings = (f"{pair} renew their pact: {made.pact.kind}, to the end of turn {until}.",)
    elif made.pact.kind == "passage":
        wordings = (
            f"{pair} open their roads to each other until turn {until}. Their neighbours count the guard.",
            f"The toll gates lift between {pair}: free passage, to the end of turn {until}.",
        )
    else:
        wordings = (
            f"{pair} swear peace for {many(until - turn + 1, 'season')}. Their armies have other places to be.",
            f"Wax, ribbon and two thin smiles: {pair} are at peace to the end of turn {until}.",
        )
    return story(30 if made.renewed else 46, "pact", "🕊️", *wordings)


def _betrayals(t: Telling) -> Iterator[Story]:
    pairs = [(broken.seat, broken.victim) for broken in t.all(e.PactBroken)]
    for seat, victim in pairs:
        if (victim, seat) not in pairs:
            count = sum(wrong.by == seat for wrong in t.state.betrayals)
            again = f" That makes {count} pacts broken." * (count > 1)
            yield story(
                85, "betrayal", "🗡️",
                f"Treachery! {seat} breaks the pact with {victim}.{again}",
                f"{seat} betrays {victim}, and lights a pipe with their pact.{again}",
            )  # fmt: skip
        elif seat < victim:
            yield story(86, "betrayal", "🗡️", f"{seat} and {victim} betray each other on the same night.")
