"""Stories of the game as a whole: its beginning, who leads, who falls and who wins."""

from collections import Counter
from collections.abc import Iterator

from rules.core.prose import listed, many, some
from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.effects import Ritual
from rules.warlocks.phrases import capital
from rules.warlocks.relations import allied, conquest_goal, land_of_side
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling, spelt

MOMENTOUS = 80
"""From this weight on, a story is told however many of its kind there are."""
_LEAD_WORTH_TELLING = 5


def stories(t: Telling) -> Iterator[Story]:
    if t.all(e.Began):
        yield from _opening(t)
    if edits := t.all(e.Edited):
        yield story(70, "edit", "🛠️", f"The GM has made {many(len(edits), 'change')} to the position.")
    for ended in t.all(e.Ended):
        yield _ending(t, ended)
    yield from _falls(t)
    if not (t.all(e.Began) or t.foggy):
        yield from _standings(t)


def _opening(t: Telling) -> Iterator[Story]:
    count, land = len(t.state.warlocks), t.rules.map.name
    yield story(
        100, "opening", "🏰",
        f"{spelt(count)} Towers rise over {land}, and in each a Warlock who does not mean to share it.",
        f"{spelt(count)} Warlocks wake in their Towers, look out over {land}, and have the same idea.",
        f"The long peace of {land} is over: {count} Warlocks have each laid claim to all of it.",
    )  # fmt: skip
    if nodes := [code for code, province in t.state.provinces.items() if province.node]:
        where = t.places(nodes, 5)
        yield story(60, "first nodes", "💎", f"Raw Mana wells up in {where}, for whoever gets there first.")
    apart = [
        (steps, one, other)
        for one, first in t.state.warlocks.items()
        for other, second in t.state.warlocks.items()
        if one < other
        and not allied(t.state, one, other)
        and (steps := t.rules.map.distances(first.tower).get(second.tower))
    ]
    if apart:
        steps, one, other = min(apart)
        yield story(50, "neighbours", "👁️", f"{one} and {other} eye each other from Towers {steps} marches apart.")
    goals = sorted({conquest_goal(t.rules, t.state, seat) or 0 for seat in t.state.warlocks} - {0})
    together = " as a team" + ", by its size" * (len(goals) > 1) if t.state.teams else ""
    roads = [f"take {listed(map(str, goals))} provinces{together}"] if goals else []
    roads += ["topple every rival Tower"]
    roads += ["cast your school's greatest spell"] if any(s.effect(Ritual) for s in t.rules.spells.values()) else []
    yield story(40, "roads", "👑", f"To win: {listed(roads)}.")


def _ending(t: Telling, ended: e.Ended) -> Story:
    names, land, one = some(ended.winners, 3, "others"), t.rules.map.name, len(ended.winners) == 1
    if team := next((team for team, members in t.state.teams.items() if tuple(members) == ended.winners), None):
        names, one = f"{team} ({names})", True
    elif len(lords := [seat for seat in ended.winners if seat not in t.state.lieges]) == 1 and not one:
        vassals = [seat for seat in ended.winners if seat in t.state.lieges]
        names, one, team = f"{lords[0]} (with {some(vassals, 3, 'others')} in fealty)", True, lords[0]
    wins = "wins" if one else "share the victory"
    held = max((land_of_side(t.state, seat) for seat in ended.winners), default=0)
    spells = {t.rules.spells[rite.spell].name for rite in t.all(e.RitualAdvanced) if rite.seat in ended.winners}
    spell = spells.pop() if len(spells) == 1 else "The greatest of spells"
    wordings = {
        "conquest": (
            f"{names} {wins}! With {held} provinces under one banner, the rest of {land} kneels.",
            f"{names} {wins} by conquest! {held} provinces obey one Tower, and the others soon will." * (not team),
        ),
        "elimination": (
            f"{names} {wins}! One Tower still stands in {land}, and its shadow covers everything.",
            f"{names} {wins}: the last Warlock in {land}, with nobody left to curse.",
        ),
        "spell": (
            f"{names} {wins}! {spell} is cast, and {land} will never be as it was.",
            f"{spell} is complete, and no army can answer it. {names} {wins}!",
        ),
        "draw": (f"No Tower stands in {land}. The game is a draw between {names}, the last to fall.",),
        "turn_limit": (f"Time runs out on the war for {land}. {names} {wins}, with {many(held, 'province')}.",),
    }
    if team and ended.ending == "elimination":
        return story(200, "ending", "👑", f"{names} wins! Every Tower that still stands in {land} flies its banner.")
    if not one and ended.ending in ("conquest", "spell"):
        return story(200, "ending", "👑", f"{names} triumph in the same hour, and must share {land} between them.")
    return story(200, "ending", "🕯️" if ended.ending == "draw" else "👑", *wordings[ended.ending])


def _falls(t: Telling) -> Iterator[Story]:
    by = {fall.seat: fall.by for fall in t.all(e.Eliminated)}
    for fall in t.all(e.Eliminated):
        seat, victor, tower = fall.seat, fall.by, t.place(fall.tower)
        if victor is None:
            foe = capital(t.destroyer(fall.tower))
            yield story(95, "devoured", "💀", f"{foe} pulls down the Tower in {tower}, and {seat} with it.")
        elif by.get(victor) != seat:
            fate = "go with it" if fall.heir else "go free"
            freed = f" {spelt(len(fall.freed))} provinces {fate}." if len(fall.freed) > 1 else ""
            freed = f" Any other provinces {fate}." if t.foggy else freed
            yield story(
                90, "fall", "💀",
                f"{seat} has fallen! {victor} storms the Tower in {tower}.{freed}",
                f"The lights go out in {tower}: {victor} takes the Tower, and {seat} is no more.{freed}",
                f"{victor} breaks down the Tower door in {tower} and puts an end to {seat}.{freed}",
            )  # fmt: skip
        elif seat < victor:
            yield story(98, "ruin", "💀", f"{seat} and {victor} storm each other's Towers on one night. Both are out.")


def _standings(t: Telling) -> Iterator[Story]:
    now = {seat: len(t.state.owned(seat)) for seat in t.state.warlocks}
    if len(now) < 2:
        return
    gains = _gains(t)
    before = {seat: held - gains[seat] for seat, held in now.items()}
    leaders, former, most = _leaders(now), _leaders(before), max(now.values())
    held = many(most, "province")
    if len(leaders) > 1:
        level = "Every Warlock holds" if len(leaders) == len(now) else f"{some(leaders, 3, 'others')} each hold"
        yield story(9, "level", "⚖️", f"{level} {held}. Nobody is ahead.", f"The race is level. {level} {held}.")
    elif leaders != former and most >= _LEAD_WORTH_TELLING and not t.state.ending:
        leader = leaders[0]
        yield story(
            27 if leader in former else 42, "lead", "📈",
            f"{leader} takes the lead, with {held}.",
            f"No realm is now as wide as {leader}'s: {held}, and counting.",
            f"{leader} pulls ahead of {some([seat for seat in former if seat != leader], 2, 'others')}, with {held}.",
            f"There is a new name to fear: {leader}, whose {held} are more than anyone else's.",
        )  # fmt: skip
    else:
        margin = most - sorted(now.values())[-2]
        yield story(
            9, "ahead", "📈",
            f"{leaders[0]} has the widest realm: {held}, {margin} more than anyone else.",
            f"The mapmakers flatter {leaders[0]}, who is ahead by {margin} with {held}.",
        )  # fmt: skip


def _leaders(held: dict[Seat, int]) -> list[Seat]:
    most = max(held.values())
    return [seat for seat, count in held.items() if count == most]


def _gains(t: Telling) -> Counter[Seat | None]:
    """Provinces won less provinces lost, for those who are still in the game."""
    moves: list[tuple[Seat | None, Seat | None, int]] = [(taken.former, taken.seat, 1) for taken in t.all(e.Captured)]
    moves += [(waste.former, None, 1) for waste in t.all(e.Devastated)]
    moves += [(fall.seat, fall.heir, len(fall.freed)) for fall in t.all(e.Eliminated)]
    for trade in (deal.trade for deal in t.all(e.Traded) if deal.why is None):
        moves.append((trade.proposer, trade.partner, len(trade.gives.places) - len(trade.gets.places)))
    gains: Counter[Seat | None] = Counter()
    for loser, winner, count in moves:
        gains[loser] -= count
        gains[winner] += count
    return gains
