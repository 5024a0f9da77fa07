"""Stories of spells, prayers, research and Mana."""

from collections.abc import Iterator

from rules.core.prose import many
from rules.warlocks import events as e
from rules.warlocks import fog, stats
from rules.warlocks.effects import Bind, Modify, Ritual
from rules.warlocks.orders import force
from rules.warlocks.phrases import describe_magic, impersonal
from rules.warlocks.report.headlines.story import Story, grouped, story
from rules.warlocks.report.telling import Telling, who
from rules.warlocks.rulebook import ARMY


def stories(t: Telling) -> Iterator[Story]:
    for subject in (_rituals, _prayers, _strikes, _spells, _studies, _mana):
        yield from subject(t)


def _rituals(t: Telling) -> Iterator[Story]:
    for broken in t.all(e.RitualBroken):
        spell, where = t.rules.spells[broken.spell].name, t.place(broken.at)
        yield story(85, "broken", "💔", f"{spell} gutters out: {broken.seat} has lost {where}, and the ritual with it.")
    for rite in t.all(e.RitualAdvanced):
        warlock, spell = t.state.warlocks.get(rite.seat), t.rules.spells[rite.spell].name
        if warlock and warlock.ritual and not t.state.ending:
            left = many(rite.turns - rite.done, "casting")
            yield story(
                80, "ritual", "🔮",
                f"{rite.seat} begins the ritual of {spell}. The air tastes of the end." if rite.done == 1 else "",
                f"The chanting swells in {rite.seat}'s Tower: {spell} lacks only {left}." if rite.done > 1 else "",
                f"Omens multiply as {rite.seat} works on {spell}, with {left} to go.",
            )  # fmt: skip


def _prayers(t: Telling) -> Iterator[Story]:
    for prayed in t.all(e.Prayed):
        seat, deity = prayed.seat, t.rules.deities[prayed.deity]
        if not prayed.granted:
            yield story(
                26, "silence", "🕯️",
                f"{seat} prays to {deity.name}, and hears only the wind.",
                f"{deity.name} has better things to do than answer {seat}.",
                f"{seat} burns {t.rules.prayer_cost} Mana on the altar of {deity.name}, to no effect.",
            )  # fmt: skip
            continue
        gift = (deity.prayer and deity.prayer.name) or "a miracle"
        fruit, piety = _fruit(t, seat, gift), prayed.piety
        if deity.prayer and all(isinstance(effect, Modify) for effect in deity.prayer.effects):
            fruit = f": {impersonal(describe_magic(t.rules, deity.prayer))}"
        yield story(
            28 + (100 - piety) // 3, "miracle", "🙏",
            f"{deity.name} answers {seat} with {gift}{fruit}.",
            f"{seat} calls, and {deity.name} grants {gift}{fruit}.",
            f"The bells ring by themselves in {seat}'s Temples, and {deity.name} sends {gift}{fruit}.",
            f"On a mere {piety}% Piety, {seat} wins {gift} from {deity.name}{fruit}." if piety < 35 else "",
        )  # fmt: skip


def _fruit(t: Telling, seat: str, source: str) -> str:
    """What a prayer brought, if that can be said in a few words."""
    for event in t.events:
        match event:
            case e.Mustered() if (event.seat, event.source) == (seat, source):
                return f": {t.rules.counted(event.kind, event.count)} from nowhere"
            case e.ResearchChanged(cause="gain") if (event.seat, event.detail) == (seat, source):
                return f": {event.amount} research in a single night"
            case e.NodeAppeared() if event.source == source and t.state.provinces[event.at].owner == seat:
                return f": a new Mana Node in {t.place(event.at)}"
    return ""


def _strikes(t: Telling) -> Iterator[Story]:
    kills = [struck for struck in t.all(e.Struck) if struck.killed]
    for (seat, source, at), dead in grouped(kills, lambda kill: (kill.seat, kill.source, kill.at)).items():
        slain = t.few(force({kind: len(each) for kind, each in grouped(dead, lambda kill: kill.kind).items()}))
        victim, where = dead[0].victim, t.place(at)
        yield story(
            (32 if victim else 17) + 4 * min(len(dead), 6), "strike", "⚡",
            f"{seat} looses {source} on {where}, and it costs {who(victim)} {slain}.",
            f"{source} falls on {where} at {seat}'s word, killing {slain}.",
            f"{victim} loses {slain} in {where} to {source}, with the compliments of {seat}." if victim else "",
        )  # fmt: skip
    for razed in t.all(e.Razed):
        ruin = f"the {t.improvement(razed.improvement)} in {t.place(razed.at)}"
        yield story(
            34 if razed.victim else 18, "razed", "🏚️",
            f"{razed.seat} casts {razed.source}, and {ruin} is rubble.",
            f"{razed.source}, sent by {razed.seat}, robs {who(razed.victim)} of {ruin}.",
        )  # fmt: skip


def _spells(t: Telling) -> Iterator[Story]:
    for cast in t.all(e.SpellCast):
        spell, where = t.rules.spells[cast.spell], t.place(cast.target) if cast.target else ""
        if cast.warded:
            yield story(37, "ward", "✨", f"{cast.seat} hurls {spell.name} at {where}, and a ward turns it to sparks.")
        elif where and (spell.effect(Bind) or spell.effect(Modify)):
            yield story(
                14, "charm", "✨",
                f"{cast.seat} lays {spell.name} on {where}.",
                f"The air over {where} crackles with {cast.seat}'s {spell.name}.",
            )  # fmt: skip
    for carried in t.all(e.Carried):
        flight = f"{t.few(carried.pieces)} across to {t.place(carried.destination)}"
        yield story(28, "carried", "🌀", f"{carried.seat} casts {carried.source}, and whisks {flight}.")


def _studies(t: Telling) -> Iterator[Story]:
    for learned in t.all(e.Learned):
        seat, topic = learned.seat, t.rules.topics[learned.topic].name
        known = stats.known_spells(t.rules, t.state.warlocks[seat]) if seat in t.state.warlocks else []
        spells = [t.rules.spells[key] for key in known if t.rules.spells[key].needs == learned.topic]
        if not spells:
            yield story(
                21, "learned", "📜",
                f"{seat} masters {topic}.",
                f"After many candles, {seat} closes the book on {topic}.",
                f"{seat}'s scholars emerge, blinking, with the secret of {topic}.",
            )  # fmt: skip
        elif spells[0].effect(Ritual):
            yield story(
                82, "doom", "🔮",
                f"{seat} has learned {spells[0].name}, the spell that ends the game.",
                f"Every Warlock wakes in a cold sweat: {seat} now knows {spells[0].name}.",
            )  # fmt: skip
        else:
            yield story(
                29, "new spell", "📜",
                f"{seat} completes {topic}, and can now cast {spells[0].name}.",
                f"Odd lights in {seat}'s Tower: the grimoire has a new page, headed {spells[0].name}.",
            )  # fmt: skip


def _mana(t: Telling) -> Iterator[Story]:
    for node in t.all(e.NodeAppeared):
        where, owner = t.place(node.at), t.state.provinces[node.at].owner
        if not node.source and not t.all(e.Began):
            luck = f"right under {owner}'s feet" if owner else "and nobody owns it"
            luck = "bright enough to show through the fog" if fog.unseen(t.state, node.at) else luck
            yield story(
                35, "node", "💎",
                f"A Mana Node erupts in {where}, {luck}.",
                f"The wells of {where} begin to glow: a new Mana Node, {luck}.",
            )  # fmt: skip
    for spent in t.all(e.NodeSpent):
        if spent.seat:
            yield story(
                36, "harvest", "💎",
                f"{spent.seat} drains the Node in {t.place(spent.at)} to the last drop. What needs so much Mana?",
                f"The Node in {t.place(spent.at)} goes dark, harvested by {spent.seat}.",
            )  # fmt: skip
    for starved in t.all(e.Starved):
        unit = t.rules.pieces[starved.kind].name
        yield story(
            30, "starved", "🦴",
            f"{starved.seat} runs out of Mana, and one {unit} fades to nothing.",
            f"{starved.seat}'s {unit} in {t.place(starved.at)} goes unfed, and unravels.",
        )  # fmt: skip
    for summoned in t.all(e.Mustered):
        if summoned.kind != ARMY and not summoned.source:
            units = t.few(((summoned.kind, summoned.count),))
            yield story(
                15 + 2 * min(summoned.count, 5), "summoned", "🐉",
                f"{summoned.seat} calls up {units} in {t.place(summoned.at)}.",
                f"The circle flares in {summoned.seat}'s Tower, and out of it: {units}.",
                f"Nobody sleeps in {t.place(summoned.at)}, where {summoned.seat} has summoned {units}.",
            )  # fmt: skip
