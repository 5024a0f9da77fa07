"""Stories of the fog: word of distant wars, and what people say when there is none."""

from collections.abc import Iterator

from rules.core.prose import many, some
from rules.warlocks import events as e
from rules.warlocks.report.headlines.story import Story, grouped, story
from rules.warlocks.report.telling import Telling


def stories(t: Telling) -> Iterator[Story]:
    if not t.foggy:
        return
    towers = {fall.tower for fall in t.all(e.Eliminated)}
    rumours = [rumour for rumour in t.all(e.Rumour) if rumour.at not in towers]
    taken = [rumour for rumour in rumours if rumour.taker and rumour.holder]
    fronts = grouped(taken, lambda rumour: (rumour.taker or "", rumour.holder or ""))
    for (taker, loser), lost in fronts.items():
        regained = fronts.get((loser, taker), [])
        if (len(lost), taker) > (len(regained), loser):
            yield _advance(t, taker, loser, [each.at for each in lost], [each.at for each in regained])
    yield from (_clash(t, rumour) for rumour in rumours if rumour not in taken)
    if t.all(e.Began):
        yield story(70, "fog", "🌫️", f"Fog lies on {t.rules.map.name}. Each Warlock sees only what lies next door.")
    elif t.all(e.Closed):
        quiet = not any(isinstance(event, e.Rumour | e.Battle | e.Eliminated) for event in t.events)
        yield from _hearsay(t, quiet=quiet)


def _advance(t: Telling, taker: str, loser: str, won: list[str], lost: list[str]) -> Story:
    where, weight = t.places(won, 3), 42 + 4 * min(len(won), 4)
    if lost:
        other = t.places(lost, 2)
        return story(
            weight, "rumoured war", "⚔️",
            f"Riders bring two tales: {taker} has taken {where} from {loser}, and {loser} has taken {other}.",
            f"Fires burn on both sides of the fog. {loser} loses {where} to {taker}, and strikes back at {other}.",
            f"The war of {taker} and {loser} swings to and fro: {where} to the one, and {other} to the other.",
            f"{taker} is said to hold {where} now, though {loser} has made off with {other}.",
            f"Nobody in the taverns can say who is winning: {loser} has lost {where}, but {taker} has lost {other}.",
            f"Groping for each other in the mist, {taker} finds {where}, and {loser} finds {other}.",
            f"A deserter has it that {taker} paid for {where} by losing {other} to {loser}.",
        )  # fmt: skip
    return story(
        weight, "rumoured conquest", "⚔️",
        f"Refugees stumble out of the fog with word that {taker} has taken {where} from {loser}.",
        f"The fog glows red over {where}. By morning the banners there are {taker}'s, not {loser}'s.",
        f"A carter swears that {loser} has been driven out of {where} by {taker}.",
        f"{loser}'s tax collectors do not come back from {where}. {taker} has moved in.",
        f"Word travels slowly, but all agree: {loser} has lost {where} to {taker}.",
    )  # fmt: skip


def _clash(t: Telling, rumour: e.Rumour) -> Story:
    where, holder, invaders = t.place(rumour.at), rumour.holder, some(rumour.invaders, 3, "others")
    if holder is None:
        end = f"{rumour.taker} keeps it" if rumour.taker else "Nobody gets it"
        return story(
            40, "rumoured collision", "💥",
            f"{invaders} blunder into each other in the fog at {where}. {end}.",
            f"Steel rings in the mist, where {invaders} have come for {where}. {end}.",
        )  # fmt: skip
    if holder in t.state.warlocks and t.state.warlocks[holder].tower == rumour.at:
        return story(62, "siege", "🏰", f"Bells ring all night in {where}: {holder}'s Tower holds against {invaders}.")
    return story(
        36, "rumoured repulse", "🛡️",
        f"Horns sound in the fog at {where}, and {holder} is said to have thrown back {invaders}.",
        f"Stragglers tell of an attack on {where} by {invaders}. {holder} still holds it.",
        f"Crows wheel above the fog at {where}, where {holder} has beaten off {invaders}.",
        f"The wounded come limping back from {where}. It seems that {holder} was ready for {invaders}.",
        f"Shepherds heard fighting all night at {where}, but {holder}'s banner outlasted {invaders}.",
    )  # fmt: skip


def _hearsay(t: Telling, *, quiet: bool) -> Iterator[Story]:
    """Gossip that is made only of what everyone knows."""
    rules, land, seats = t.rules, t.rules.map.name, list(t.state.warlocks)
    if quiet:
        yield story(
            12, "hush", "🌫️",
            f"No word of war comes out of the fog. Whatever is being done in {land} is being done quietly.",
            "No two Warlocks have crossed swords this season, but boots are heard on every road.",
            f"The fog keeps its counsel. Not one rider brings news of war from anywhere in {land}.",
        )  # fmt: skip
    if not seats:
        return
    warlock = t.state.warlocks[seat := seats[t.state.turn % len(seats)]]
    home, steps = t.place(warlock.tower), rules.map.distances(warlock.tower)
    school = rules.schools[warlock.school].name if warlock.school else ""
    deity = rules.deities[warlock.deity].name if warlock.deity else ""
    others = [(steps.get(t.state.warlocks[other].tower), other) for other in seats if other != seat]
    far, near = min(((far, other) for far, other in others if far), default=(0, ""))
    yield story(
        8, "gossip", "👁️",
        f"Lights burn late in {home}. What is {seat} making with all that {school} magic?" if school else "",
        f"Pilgrims of {deity} are seen on the road to {home}, where {seat} lives." if deity else "",
        f"Only {many(far, 'march', 'marches')} of fog lie between the Towers of {seat} and {near}." if near else "",
        f"A pedlar who went to {seat}'s Tower in {home} will not say what he saw there.",
    )  # fmt: skip
