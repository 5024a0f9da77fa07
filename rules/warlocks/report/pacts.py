"""Teams and pacts in words: the log's lines, the headlines, and what each Warlock is told of their own."""

from collections.abc import Iterator

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.phrases import describe_faith, describe_pact
from rules.warlocks.relations import conquest_goal, friends, land_of_side, partners, side, team_of
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling


@tell.register
def _made(event: e.PactMade, t: Telling) -> list[str]:
    pact = event.pact
    return [f"{listed(pact.between, 'and')} agree on {pact.kind}, to the end of turn {pact.until}."]


@tell.register
def _broken(event: e.PactBroken, t: Telling) -> list[str]:
    return [f"{event.seat} betrays {event.victim}, breaking a pact that was to run to turn {event.pact.until}."]


@tell.register
def _ended(event: e.PactEnded, t: Telling) -> list[str]:
    return [f"The pact between {listed(event.pact.between, 'and')} has run out."]


@tell.register
def _stood_aside(event: e.StoodAside, t: Telling) -> list[str]:
    return [f"{event.seat} leaves {t.place(event.at)} to a friend, {event.friend}."]


def news(seat: Seat, event: e.Event) -> list[str]:
    match event:
        case e.PactBroken() if event.victim == seat:
            return [f"🗡️ {event.seat} has betrayed you. Your pact is over, and you are free to strike back."]
        case e.PactEnded(pact) if seat in pact.between:
            (other,) = set(pact.between) - {seat}
            return [f"Your pact with {other} has run out. Either of you may now attack."]
        case _:
            return []


def friendships(t: Telling, seat: Seat) -> list[Section]:
    """The seat's team and pacts, then the others' pacts, and who has broken faith."""
    state, lines = t.state, []
    if team := team_of(state, seat):
        mates = listed([mate for mate in side(state, seat) if mate != seat], "and") or "nobody else"
        goal = conquest_goal(t.rules, state, seat)
        held = many(land_of_side(state, seat), "province") + f", and needs {goal}" * bool(goal)
        lines.append(f"You are in {team}, with {mates}. It holds {held}.")
    for other, pact in partners(state, seat).items():
        last = " This is its last turn." * (pact.until == state.turn)
        lines.append(f"You have {pact.kind} with {other}, to the end of turn {pact.until}.{last}")
    lines += [describe_pact(pact) + "." for pact in state.pacts if seat not in pact.between]
    lines += [f"{said}." for other in state.warlocks if (said := describe_faith(state, other))]
    return [Section("Team and pacts" if team else "Pacts", lines)]


def lapsing(t: Telling, seat: Seat) -> Iterator[str]:
    for other, pact in partners(t.state, seat).items():
        if pact.until == t.state.turn:
            yield f"Your pact with {other} runs out after this turn. /trade offer can renew it."


def were_friends(t: Telling, seat: Seat, other: Seat | None) -> bool:
    """Whether the two were friends during the turn's battles."""
    lapsed = any({seat, other} == set(each.pact.between) for each in t.all(e.PactEnded))
    return lapsed or friends(t.state, seat, other)


def forestalled(t: Telling, seat: Seat, code: str) -> str:
    """Why the seat's march on that province came to nothing, if it stood aside for a friend."""
    friend = next((each.friend for each in t.all(e.StoodAside) if (each.seat, each.at) == (seat, code)), None)
    return f"Your friend {friend} came for it too, and took it." if friend else ""
