"""Step 1: answers about Heroes. Also the release of a captive, which combat shares."""

from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import HeroChanged
from rules.warlocks.orders import Answer, Verdict
from rules.warlocks.turn.context import Turn


def answer_heroes(turn: Turn) -> None:
    turn.obey(Answer, _check_answer)
    verdicts = {entry.order.hero: entry.order.verdict for entry in turn.given(Answer) if entry.why is None}
    for name, hero in list(turn.state.heroes.items()):
        _apply(turn, name, verdicts.get(name, "release" if hero.captor else "retain" if hero.employer else "decline"))


def release(turn: Turn, name: str, label: str) -> None:
    """The Hero goes home to the employer's Tower, or departs in shame."""
    hero = turn.state.heroes[name]
    employer = turn.state.warlocks.get(hero.employer) if hero.employer else None
    roll, returns = None, False
    if employer and not turn.dry_run:
        roll, returns = turn.d100(f"{label}/{name}", turn.rules.chances.hero_returns)
    captor, hero.captor = hero.captor, None
    if employer and returns:
        hero.at = employer.tower
        turn.moved.add(name)
    turn.events.append(HeroChanged(name, "returned" if returns else "departed", hero.at, hero.employer, captor, roll))
    if not returns:
        turn.remove_hero(name)


def _check_answer(turn: Turn, seat: Seat, order: Answer) -> str | None:
    name = order.hero
    hero = turn.state.heroes.get(name)
    if hero is None:
        return f"{name} is no longer in the land."
    allowed = (
        ("retain", "dismiss") if hero.serves(seat) else stats.hero_questions(turn.rules, turn.state, seat).get(name)
    )
    if not allowed:
        if hero.employer == seat:
            return f"{name} is {hero.captor}'s captive, and only {hero.captor} can decide."
        return f"{name} does not serve you, has made you no offer and is not your captive."
    if order.verdict not in allowed:
        if order.verdict == "convince" and hero.captor:
            return f"{name} is Loyal and will never join you. You can {listed(allowed)} this captive."
        standing = "is your captive" if hero.captor else "already serves you" if hero.employer else "is on offer"
        return f"{name} {standing}, so the choice is to {listed(allowed)}."
    if turn.done["answer", name]:
        return f"You have already given an answer about {name}. Remove that order first."
    turn.done["answer", name] += 1
    return None


def _apply(turn: Turn, name: str, verdict: Verdict) -> None:
    heroes = turn.state.heroes
    hero = heroes[name]
    seat = hero.employer or turn.state.provinces[hero.at].owner
    if verdict == "release":
        release(turn, name, "release")
    elif verdict in ("hire", "convince"):
        turn.events.append(HeroChanged(name, "hired" if verdict == "hire" else "convinced", hero.at, seat, hero.captor))
        hero.employer, hero.captor, hero.unpaid = hero.captor or seat, None, 0
        heroes[name] = heroes.pop(name)  # the newest in service is paid last
    elif verdict == "murder":
        turn.events.append(HeroChanged(name, "murdered", hero.at, seat, hero.captor))
        turn.remove_hero(name)
    elif verdict != "retain":
        turn.events.append(HeroChanged(name, "declined" if verdict == "decline" else "dismissed", hero.at, seat))
        turn.remove_hero(name)
