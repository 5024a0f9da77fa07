"""Each event in words. A line that begins with two spaces is a detail of the one above."""

from collections.abc import Callable
from typing import Any

from rules.core.prose import listed, many
from rules.warlords import events as kinds
from rules.warlords.events import Duel, Event, Fought
from rules.warlords.language import LANGUAGE
from rules.warlords.orders import Say
from rules.warlords.phrases import allies_text, artifact_text, force_line, lore_text, offer_text, whose
from rules.warlords.rulebook import Rules

_FATES = {
    "ready": "{city} produced its {army}.",
    "sent": "{city} produced its {army}, bound for {other}.",
    "arrived": "The {army} reached {city}.",
    "lost": "The {army} never reached {city}, which has fallen.",
    "crowded": "{city} has no room for its new {kind}, who wait.",
    "unpaid": "{city} has no gold to begin {kind}, and waits.",
}
_ENDINGS = {"conquest": "by conquest", "surrender": "by surrender", "turn_limit": "with the most cities"}


def lines(rules: Rules, event: Event, *, dice: bool = True) -> list[str]:
    if isinstance(event, Fought):
        return _battle(rules, event, dice)
    return [line] if (line := sentence(rules, event)) else []


def sentence(rules: Rules, event: Event) -> str:
    return _SENTENCES[type(event)](rules, event)


def _began(rules: Rules, event: kinds.Began) -> str:
    if not event.income and not event.upkeep:
        return f"{event.seat} has {event.gold} gold."
    broke = " The treasury has run dry." if event.broke else ""
    return f"Income {event.income}, upkeep {event.upkeep}: {event.gold} gold after production.{broke}"


def _done(rules: Rules, event: kinds.Done) -> str:
    if isinstance(event.order, Say):
        return f"{event.seat} proclaims: {event.order.text}"
    return f"Done: {LANGUAGE.write(rules, event.order)}{f', for {event.paid} gold' if event.paid else ''}."


def _fought(rules: Rules, event: Fought) -> str:
    slain = sum(duel.won for duel in event.duels)
    place = rules.where(event.at)
    if event.monster:
        hero, monster = event.attackers.fighters[0].name, event.defenders.fighters[0].name
        return f"{hero} {'slew' if event.won else 'was slain by'} the {monster} of {place}."
    return (
        f"{whose(event.seat)} stack {event.stack} attacked {event.defenders.seat or 'the neutrals'} at {place} and "
        f"{'won' if event.won else 'lost'}: {len(event.duels) - slain} of {len(event.attackers.fighters)} attackers "
        f"and {slain} of {len(event.defenders.fighters)} defenders fell."
    )


def _battle(rules: Rules, event: Fought, dice: bool) -> list[str]:
    sides = [force_line("Attack", event.attackers), force_line("Defence", event.defenders)]
    return [_fought(rules, event), *sides, *(_duel(event, duel, dice) for duel in event.duels)]


def _duel(event: Fought, duel: Duel, dice: bool) -> str:
    ours, theirs = event.attackers.fighters[duel.attacker], event.defenders.fighters[duel.defender]
    one, other = (f"{each.regiment if dice else ''} {each.name} {each.strength}".lstrip() for each in (ours, theirs))
    line = f"  {one} {'slew' if duel.won else 'fell to'} {other}"
    if not dice:
        return f"{line} in {many(len(duel.rolls), 'round')}"
    hurt = {(True, False): "(attacker hit)", (False, True): "(defender hit)"}
    rounds = (f"{a}:{d} {hurt.get((a <= theirs.strength, d <= ours.strength), '')}".strip() for a, d in duel.rolls)
    return f"{line}: {', '.join(rounds)}"


def _captured(rules: Rules, event: kinds.Captured) -> str:
    loot = f", with {event.plunder} of its {event.lost} gold" if event.lost else ""
    name = rules.place_name(event.city)
    return f"{event.seat} took {name} from {event.loser or 'the neutrals'}{loot}. Its defence is now {event.defence}."


def _fell(rules: Rules, event: kinds.HeroFell) -> str:
    items = listed((f"the {rules.artifacts[item].name}" for item in event.items), "and")
    leaving = f", leaving {items}" if items else ""
    return f"{whose(event.seat)} hero {event.name} fell at {rules.where(event.at)}{leaving}."


def _produced(rules: Rules, event: kinds.Produced) -> str:
    city, other = rules.place_name(event.city), rules.place_name(event.other or event.city)
    kind = rules.armies[event.kind].name
    army = f"{event.regiment.removeprefix(f'{city} ')} {kind}".lstrip()
    return _FATES[event.fate].format(city=city, kind=kind, army=army, other=other)


def _found(rules: Rules, event: kinds.Found) -> str:
    finds = [
        artifact_text(rules, event.artifact) if event.artifact else "",
        f"{allies_text(rules, event.allies)} as allies" if event.allies else "",
        f"{event.gold} gold" if event.gold else "",
    ]
    prize = listed(filter(None, finds), "and") or "nothing"
    return f"{whose(event.seat)} hero {event.hero} gained {prize} at {rules.place_name(event.site)}."


def _learned(rules: Rules, event: kinds.Learned) -> str:
    news = f"{lore_text(rules, event.ruin, event.lore)}." if event.ruin and event.lore else event.saying
    return f"Learnt at {rules.place_name(event.site)}: {news}"


def _ended(rules: Rules, event: kinds.Ended) -> str:
    verb = "wins" if len(event.winners) == 1 else "share the victory"
    return f"{listed(event.winners, 'and')} {verb} {_ENDINGS[event.ending]}."


_SENTENCES: dict[type, Callable[[Rules, Any], str]] = {
    kinds.Began: _began,
    kinds.Done: _done,
    kinds.Failed: lambda rules, event: f'Could not "{LANGUAGE.write(rules, event.order)}": {event.why}',
    kinds.Formed: lambda rules, event: f"{event.armies} left stack {event.out_of} as stack {event.stack}.",
    kinds.Marched: lambda rules, event: (
        f"Stack {event.stack} went from {rules.where(event.path[0])} to {rules.where(event.path[-1])}."
    ),
    kinds.Underway: lambda rules, event: f"Stack {event.stack} needs {many(event.turns, 'more turn')}, and will go on.",
    kinds.Halted: lambda rules, event: f"Stack {event.stack} has halted. {event.why}",
    kinds.Joined: lambda rules, event: f"Stack {event.stack} joined stack {event.partner}.",
    kinds.Fought: _fought,
    kinds.Captured: _captured,
    kinds.Razed: lambda rules, event: f"{event.seat} razed {rules.place_name(event.city)}.",
    kinds.RallyLost: lambda rules, event: (
        f"The rally point at {rules.place_name(event.city)} is lost, and those bound for it have halted."
    ),
    kinds.Stranded: lambda rules, event: f"{event.seat} lost {event.armies}, stranded at {rules.where(event.at)}.",
    kinds.HeroFell: _fell,
    kinds.CapitalMoved: lambda rules, event: f"{whose(event.seat)} capital is now {rules.place_name(event.city)}.",
    kinds.Eliminated: lambda rules, event: f"{event.seat} has no city left, and is out of the game.",
    kinds.Produced: _produced,
    kinds.Offered: lambda rules, event: f"A hero offers to serve: {offer_text(rules, event.offer)}.",
    kinds.Hired: lambda rules, event: f"{event.seat} hired {offer_text(rules, event.offer)}.",
    kinds.Found: _found,
    kinds.Blessed: lambda rules, event: (
        f"{rules.place_name(event.site)} blessed {many(event.count, 'army', 'armies')} of stack {event.stack}."
    ),
    kinds.Learned: _learned,
    kinds.Ended: _ended,
    kinds.Edited: lambda rules, event: f"By the GM: {event.change}",
}
