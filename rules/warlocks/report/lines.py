"""Each event as the log tells it: one function for each type, found by its annotation."""

from functools import singledispatch

from rules.core.prose import listed, many
from rules.warlocks import events as e
from rules.warlocks.language import LANGUAGE
from rules.warlocks.late_joiners import arrival
from rules.warlocks.orders import Say
from rules.warlocks.phrases import article, capital, describe_goods, describe_magic, describe_topic, impersonal, signed
from rules.warlocks.report.battles import battle_lines
from rules.warlocks.report.ledger import ledger_line
from rules.warlocks.report.telling import Telling, d100, the_unknown, who
from rules.warlocks.rulebook import ARMY, turn_title
from rules.warlocks.trading import legs

_HERO = {
    "hired": "{seat} hires {hero} in {at}",
    "declined": "{hero} is not hired by {seat}, and travels on",
    "dismissed": "{seat} dismisses {hero}",
    "unpaid": "{hero} goes unpaid by {seat}",
    "quit": "{hero}, unpaid for too long, leaves {seat}",
    "captured": "{hero}, who serves {seat}, is captured in {at} by {captor}",
    "murdered": "{hero}, who served {seat}, is murdered by {captor}",
    "convinced": "{hero} leaves {seat} to serve {captor}",
    "returned": "{hero} is released and returns to {seat}",
    "departed": "{hero} is released, but departs in shame instead of returning to {seat}",
    "sent_home": "{hero} leaves traded land for {seat}'s Tower",
    "lost": "{hero}, who served {seat}, is lost in {at}",
}
_ENDINGS = {
    "conquest": "Victory by conquest: {}.",
    "elimination": "Victory as the last Warlock standing: {}.",
    "spell": "Victory by the great spell: {}.",
    "draw": "No Warlock is left. The game is drawn between the last to fall: {}.",
    "turn_limit": "The last turn has been played. Victory, with the most provinces: {}.",
}


@singledispatch
def tell(event: object, t: Telling) -> list[str]:
    raise TypeError(f"The log has no words for {type(event).__name__}")


@tell.register
def _began(event: e.Began, t: Telling) -> list[str]:
    lines = []
    for seat, warlock in t.state.warlocks.items():
        facts = [f"Tower in {t.place(warlock.tower)}"]
        facts += [f"{t.rules.schools[warlock.school].name} magic"] if warlock.school else []
        facts += [f"worships {t.rules.deities[warlock.deity].name}"] if warlock.deity else []
        facts += [f"banner of {warlock.colour}"] if warlock.colour else []
        lines.append(f"{seat}: {', '.join(facts)}.")
    return lines


@tell.register
def _closed(event: e.Closed, t: Telling) -> list[str]:
    if t.foggy:
        return ["This log has only what the fog lets you know. The chronicle will tell the rest."]
    ordering = {given.seat for given in t.all(e.Ordered)}
    present = sorted({*t.state.warlocks, *(fall.seat for fall in t.all(e.Eliminated))})
    idle = [seat for seat in present if seat not in ordering]
    return [f"No orders for {turn_title(event.turn)} from {listed(idle)}."] if idle else []


@tell.register
def _ordered(event: e.Ordered, t: Telling) -> list[str]:
    text = "a proclamation" if isinstance(event.order, Say) else LANGUAGE.write(t.rules, event.order)
    return [f"✓ {text}" if event.why is None else f"✗ {text}: {event.why}"]


@tell.register
def _edited(event: e.Edited, t: Telling) -> list[str]:
    if event.what == e.AS_TYPED:
        return [f"The GM decrees: {event.after}"]
    return [f"The GM changes {event.what} from {event.before} to {event.after}."]


@tell.register
def _joined(event: e.Joined, t: Telling) -> list[str]:
    return [arrival(t.rules, event)]


@tell.register
def _boons_lost(event: e.BoonsLost, t: Telling) -> list[str]:
    return [
        f"{capital(listed(event.boons, 'and'))} {'is' if len(event.boons) == 1 else 'are'} lost with {event.holder}."
    ]


@tell.register
def _ended(event: e.Ended, t: Telling) -> list[str]:
    if len(event.winners) > 1 and event.ending in ("conquest", "spell"):
        return [f"A shared victory: {listed(event.winners, 'and')}."]
    return [_ENDINGS[event.ending].format(listed(event.winners, "and") or "nobody")]


@tell.register
def _entry(event: e.ManaChanged | e.ResearchChanged, t: Telling) -> list[str]:
    return [f"{event.seat}, {ledger_line(event)}"]


@tell.register
def _learned(event: e.Learned, t: Telling) -> list[str]:
    warlock = t.state.warlocks.get(event.seat) or t.state.fallen[event.seat]
    gives = impersonal(describe_topic(t.rules, event.topic, warlock.school, warlock.deity))
    return [f"{event.seat} completes {t.rules.topics[event.topic].name}: {gives}."]


@tell.register
def _traded(event: e.Traded, t: Telling) -> list[str]:
    trade = event.trade
    gives, gets = describe_goods(t.rules, trade.gives), describe_goods(t.rules, trade.gets)
    if event.why is None and trade.gives and trade.gets:
        return [f"{trade.proposer} gives {trade.partner} {gives}, and gets {gets}."]
    if event.why is None:
        return [f"{giver} gives {to} {describe_goods(t.rules, goods)}." for giver, to, goods in legs(trade) if goods]
    terms = f"{gives} for {gets}" + f", with {trade.pact}" * bool(trade.pact)
    return [f"✗ The trade of {trade.proposer} with {trade.partner} ({terms}) falls through: {event.why}"]


@tell.register
def _mustered(event: e.Mustered, t: Telling) -> list[str]:
    pieces = f"{t.rules.counted(event.kind, event.count)} in {t.place(event.at)}"
    if event.source:
        return [f"{event.source} brings {event.seat} {pieces}."]
    return [f"{event.seat} {'raises' if event.kind == ARMY else 'summons'} {pieces}."]


@tell.register
def _starved(event: e.Starved, t: Telling) -> list[str]:
    return [f"{event.seat} loses {t.rules.counted(event.kind, 1)} in {t.place(event.at)} to unpaid upkeep."]


@tell.register
def _cast(event: e.SpellCast, t: Telling) -> list[str]:
    spell = t.rules.spells[event.spell]
    cast = f"{event.seat} casts {spell.name}{_on(t, event.target)}"
    return [
        f"{cast}, but a ward stops it." if event.warded else f"{cast} ({impersonal(describe_magic(t.rules, spell))})."
    ]


@tell.register
def _prayed(event: e.Prayed, t: Telling) -> list[str]:
    deity = t.rules.deities[event.deity]
    answer = "no answer"
    if event.granted and deity.prayer:
        answer = f"{deity.prayer.name or 'the prayer'} is granted ({impersonal(describe_magic(t.rules, deity.prayer))})"
    return [f"{event.seat} prays to {deity.name}{_on(t, event.target)} ({d100(event.roll, event.piety)}): {answer}."]


@tell.register
def _struck(event: e.Struck, t: Telling) -> list[str]:
    victim = f"{t.piece(event.victim, event.kind)} in {t.place(event.at)}"
    fate = "killed" if event.killed else "unharmed"
    return [f"{event.source}, from {event.seat}, strikes at {victim} ({d100(event.roll, event.chance)}): {fate}."]


@tell.register
def _razed(event: e.Razed, t: Telling) -> list[str]:
    return [
        f"{event.source}, from {event.seat}, destroys the {t.improvement(event.improvement)} in {t.place(event.at)}."
    ]


@tell.register
def _carried(event: e.Carried, t: Telling) -> list[str]:
    route = f"from {t.place(event.origin)} to {t.place(event.destination)}"
    return [f"{event.seat} sends {t.force(event.pieces)} by {event.source} {route}."]


@tell.register
def _ritual_advanced(event: e.RitualAdvanced, t: Telling) -> list[str]:
    if event.done >= event.turns:
        return [f"{event.seat} completes {t.rules.spells[event.spell].name}, and has only to survive the battles."]
    sites = f", anchored in {t.places(event.sites)}" if event.sites else ""
    return [
        f"{event.seat} completes casting {event.done} of {event.turns} of {t.rules.spells[event.spell].name}{sites}."
    ]


@tell.register
def _ritual_broken(event: e.RitualBroken, t: Telling) -> list[str]:
    return [f"{event.seat} has lost {t.place(event.at)}, which breaks {t.rules.spells[event.spell].name}."]


@tell.register
def _marched(event: e.Marched, t: Telling) -> list[str]:
    halt = ", halted there by hostile pieces" if event.halted else ""
    return [f"{event.seat} moves {t.force(event.pieces, event.heroes)}: {' → '.join(map(t.place, event.path))}{halt}."]


@tell.register
def _battle(event: e.Battle, t: Telling) -> list[str]:
    return battle_lines(t, event)


@tell.register
def _captured(event: e.Captured, t: Telling) -> list[str]:
    return [f"{event.seat} takes {t.place(event.at)} from {who(event.former)}."]


@tell.register
def _rumour(event: e.Rumour, t: Telling) -> list[str]:
    attack = f"an attack by {listed(event.invaders, 'and')} on {who(event.holder)} in {t.place(event.at)}"
    end = f"{event.taker} takes it" if event.taker else "it does not fall"
    return [f"Word comes of {attack}: {end}."]


@tell.register
def _retreated(event: e.Retreated, t: Telling) -> list[str]:
    force, origin = t.force(event.pieces, event.heroes), t.place(event.origin)
    if event.to is None:
        return [f"{event.seat} loses {force}, with no way back from {origin}."]
    return [f"{event.seat} pulls {force} back from {origin} to {t.place(event.to)}."]


@tell.register
def _eliminated(event: e.Eliminated, t: Telling) -> list[str]:
    victor = event.by or t.destroyer(event.tower)
    fall = f"{event.seat} is eliminated: the Tower in {t.place(event.tower)} has fallen to {victor}."
    fate = f"To {event.heir}" if event.heir else "Independent again"
    return [fall, f"  {fate}: {t.places(event.freed)}."] if event.freed else [fall]


@tell.register
def _intercepted(event: e.Intercepted, t: Telling) -> list[str]:
    return [f"{event.seat} keeps {t.force(event.pieces)} in {t.place(event.at)}, intercepted by {event.by}."]


@tell.register
def _swore(event: e.Swore, t: Telling) -> list[str]:
    return [f"{event.seat} swears fealty to {event.liege}."]


@tell.register
def _freed(event: e.Freed, t: Telling) -> list[str]:
    return [f"{event.seat} is no longer {event.liege}'s vassal."]


@tell.register
def _built(event: e.Built | e.Demolished, t: Telling) -> list[str]:
    name = t.improvement(event.improvement)
    deed = f"builds {article(name)}" if isinstance(event, e.Built) else f"demolishes the {name}"
    return [f"{event.seat} {deed} in {t.place(event.at)}."]


@tell.register
def _node_appeared(event: e.NodeAppeared, t: Telling) -> list[str]:
    cause = f"{event.source} opens a Mana Node" if event.source else "A Mana Node appears"
    return [f"{cause} in {t.place(event.at)}."]


@tell.register
def _node_spent(event: e.NodeSpent, t: Telling) -> list[str]:
    deed = f"{capital(event.monster or 'an Unknown')} eats" if event.seat is None else f"{event.seat} harvests"
    return [f"{deed} the Mana Node in {t.place(event.at)}."]


@tell.register
def _armed(event: e.IndependentsArmed, t: Telling) -> list[str]:
    chances, lines = t.rules.chances, []
    for deed, codes, rolls, chance in (
        ("raise an Army", event.armies, event.army_rolls, chances.independent_army),
        ("build a Keep", event.keeps, event.keep_rolls, chances.independent_keep),
    ):
        if codes or rolls:
            lines.append(f"The Independents {deed} {f'in {t.places(codes)}' if codes else 'nowhere'}.")
        if rolls:
            lines.append(f"  d100, needing {chance} or less: {', '.join(f'{code} {face}' for code, face in rolls)}.")
    return lines


@tell.register
def _season_rolled(event: e.SeasonRolled, t: Telling) -> list[str]:
    what = {"node": "A new Mana Node", "unknown": "An Unknown", "hero": "A Hero"}[event.what]
    return [f"{what}? {'Yes' if event.roll <= event.chance else 'No'} ({d100(event.roll, event.chance)})."]


@tell.register
def _hero_arrived(event: e.HeroArrived, t: Telling) -> list[str]:
    heroes, traits = t.rules.heroes, len(event.traits)
    face = event.pay - traits * heroes.pay_per_trait
    return [
        f"{event.hero} ({t.traits(event.traits)}) comes to {t.place(event.at)} and offers to serve {event.seat}.",
        f"  Pay: {many(traits, 'trait')} × {heroes.pay_per_trait} + {face} (d{heroes.pay_die}) = {event.pay} Mana.",
    ]


@tell.register
def _hero_changed(event: e.HeroChanged, t: Telling) -> list[str]:
    names = {"hero": event.hero, "seat": event.seat or "nobody", "captor": who(event.captor), "at": t.place(event.at)}
    roll = "" if event.roll is None else f" ({d100(event.roll, t.rules.chances.hero_returns)})"
    return [f"{_HERO[event.what].format(**names)}{roll}."]


@tell.register
def _unknown_born(event: e.UnknownBorn, t: Telling) -> list[str]:
    return [
        f"An Unknown is born in {t.place(event.at)}: Attack {signed(event.attack)}, Defense {signed(event.defense)}."
    ]


@tell.register
def _unknown_moved(event: e.UnknownMoved, t: Telling) -> list[str]:
    foe, origin, to = the_unknown(event.monster), t.place(event.origin), t.place(event.to)
    if event.origin == event.to:
        return [f"{foe} {'has no way back, and waits over' if event.retreat else 'descends on'} {to}."]
    return [f"{foe} {'falls back' if event.retreat else 'drifts'} from {origin} to {to}."]


@tell.register
def _devastated(event: e.Devastated, t: Telling) -> list[str]:
    ruins = listed(map(t.improvement, event.improvements), "and")
    loss = f" {event.former} loses it." if event.former else ""
    foe = the_unknown(event.monster)
    return [f"{foe} lays waste to {t.place(event.at)}{f', destroying its {ruins}' if ruins else ''}.{loss}"]


@tell.register
def _unknown_slain(event: e.UnknownSlain, t: Telling) -> list[str]:
    bounty = f", for a bounty of {event.bounty} Mana (d{t.rules.unknowns.bounty_die})" if event.bounty else ""
    return [f"{the_unknown(event.monster)} in {t.place(event.at)} is slain by {who(event.seat)}{bounty}."]


def _on(t: Telling, target: str | None) -> str:
    return f" on {t.place(target)}" if target else ""
