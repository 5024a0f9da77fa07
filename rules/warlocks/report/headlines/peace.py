"""Stories of trade, building and the weather, which carry a turn in which little else happened."""

from collections import Counter
from collections.abc import Iterator

from rules.core.prose import many, some
from rules.warlocks import events as e
from rules.warlocks.phrases import article, describe_goods
from rules.warlocks.relations import allied
from rules.warlocks.report.headlines.story import Story, grouped, story
from rules.warlocks.report.telling import Telling
from rules.warlocks.rulebook import ARMY, season

_VIOLENCE = (e.Battle, e.Captured, e.Devastated, e.Struck)
_WEATHER = {
    "Spring": (
        "🌱",
        "The thaw opens the roads of {}.",
        "Spring comes to {}, and with it the recruiting sergeants.",
        "Blossom falls on {}, and on a good many plans.",
    ),
    "Summer": (
        "☀️",
        "Summer lies heavy on {}, and the stars look slightly wrong.",
        "The roads of {} are dry: fine weather for marching.",
        "Heat shimmers over {}. At least, one hopes that it is heat.",
    ),
    "Autumn": (
        "🍂",
        "The harvest is in across {}, and the nights draw in.",
        "Mist fills the valleys of {}.",
        "The geese are leaving {}. They may know something.",
    ),
    "Winter": (
        "❄️",
        "Snow settles on {}, and the peasants bar their doors.",
        "Frost creeps up the Towers of {}.",
        "The rivers of {} freeze, and the wolves come down from the hills.",
    ),
}


def stories(t: Telling) -> Iterator[Story]:
    yield from _trades(t)
    yield from _works(t)
    land = t.rules.map.name
    if t.all(e.Closed) and not t.foggy and not any(isinstance(event, _VIOLENCE) for event in t.events):
        yield story(
            11, "lull", "🕊️",
            f"No blood is spilt in {land} this season. Nobody believes that it will last.",
            "The swords stay sheathed, and the Warlocks watch each other's windows.",
            f"A season without a battle. The crows of {land} are disappointed.",
        )  # fmt: skip
    if t.state.ending:
        yield story(14, "length", "📖", f"So ends the war for {land}, after {many(t.state.turn - 1, 'season')}.")
    else:
        icon, *weather = _WEATHER[season(t.state.turn)]
        yield story(5, "weather", icon, *(line.format(land) for line in weather))
    if t.state.warlocks and not t.foggy:
        seat, richest = max(t.state.warlocks.items(), key=lambda pair: pair[1].mana)
        yield story(3, "purse", "💰", f"Nobody has more Mana put by than {seat}, with {richest.mana}.")


def _trades(t: Telling) -> Iterator[Story]:
    for trade in (deal.trade for deal in t.all(e.Traded) if deal.why is None):
        if not (trade.gives or trade.gets):
            continue
        one, other = trade.proposer, trade.partner
        gives, gets = describe_goods(t.rules, trade.gives), describe_goods(t.rules, trade.gets)
        weight = 44 if trade.gives.places or trade.gets.places else 32
        if trade.gives and trade.gets:
            wording = f"{one} and {other} strike a bargain: {gives} for {gets}."
        else:
            giver, taker, gift = (one, other, gives) if trade.gives else (other, one, gets)
            wording = f"{giver} makes {taker} a present of {gift}. Eyebrows rise."
            if trade.pact:
                wording = f"{taker}'s price for {trade.pact.kind} was {gift}, and {giver} has paid it."
            elif allied(t.state, giver, taker):
                weight, wording = 14, f"{giver} sends {gift} to an ally, {taker}."
        brief = f"A great deal changes hands between {one} and {other}." if len(gives + gets) > 50 else ""
        yield story(weight, "trade", "🤝", wording, brief)


def _works(t: Telling) -> Iterator[Story]:
    built = t.all(e.Built)
    if len(builders := grouped(built, lambda work: work.seat)) > 1:
        key, count = Counter(work.improvement for work in built).most_common(1)[0]
        fashion = f", and the {t.improvement(key)} is the fashion" if count * 2 > len(built) else ""
        yield story(
            13, "building", "🔨",
            f"The masons grow rich: {len(built)} new works go up{fashion}.",
            f"Scaffolding everywhere, as {len(builders)} Warlocks finish {len(built)} improvements{fashion}.",
        )  # fmt: skip
    elif built:
        works = some(
            [f"{article(t.improvement(work.improvement))} in {t.place(work.at)}" for work in built], 2, "others"
        )
        yield story(13, "building", "🔨", f"{built[0].seat} builds {works}.")
    if raised := [muster for muster in t.all(e.Mustered) if muster.kind == ARMY]:
        armies = t.few(((ARMY, sum(muster.count for muster in raised)),))
        seats = list(grouped(raised, lambda muster: muster.seat))
        whom = seats[0] if len(seats) == 1 else f"{len(seats)} Warlocks"
        yield story(
            12, "levy", "🥁",
            f"The drums go round the villages, and raise {armies} for {whom}.",
            f"Ploughs stand idle: {armies} mustered for {whom}.",
        )  # fmt: skip
    for armed in t.all(e.IndependentsArmed):
        if armed.armies:
            where = t.places(armed.armies) if len(armed.armies) < 3 else f"{len(armed.armies)} free provinces"
            yield story(
                8 + min(len(armed.armies) // 2, 12), "militia", "🌾",
                f"The Independents can see what is coming: militias drill in {where}.",
                f"Scythes are beaten into spears in {where}.",
            )  # fmt: skip
