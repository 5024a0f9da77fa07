"""The spell that wins the game, which is cast over several turns and rests on provinces that rivals can take."""

from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.effects import Ritual
from rules.warlocks.events import RitualAdvanced, RitualBroken
from rules.warlocks.orders import Cast
from rules.warlocks.state import Rite
from rules.warlocks.turn.context import Turn


def bad_sites(turn: Turn, seat: Seat, order: Cast) -> str | None:
    spell, warlock = turn.rules.spells[order.spell], turn.state.warlocks[seat]
    ritual = spell.effect(Ritual)
    if ritual and turn.done["ritual", seat]:
        return "You can work at one ritual a turn."
    if ritual and seat in turn.state.lieges:
        return f"A vassal cannot cast {spell.name}. You win when {turn.state.lieges[seat]} does."
    if ritual is None or not ritual.sites:
        return f"{spell.name} needs no provinces named for a ritual." if order.sites else None
    if not order.sites and warlock.ritual and warlock.ritual.spell == order.spell:
        return None
    if not order.sites and (why := turn.too_dear(seat, spell.name, spell.cost)):
        return why
    if len(order.sites) != ritual.sites or len(set(order.sites)) != ritual.sites or warlock.tower in order.sites:
        why = f"To begin {spell.name}, name {ritual.sites} of your provinces, besides the Tower, to hold until it ends."
        safest = stats.ritual_sites(turn.rules, turn.state, seat)[: ritual.sites] if turn.dry_run else []
        if len(safest) < ritual.sites:
            return why
        return f'{why} The safest: "cast {spell.name} on {listed(map(turn.rules.place, safest), "and")}".'
    return next(filter(None, (turn.not_held(seat, code) for code in order.sites)), None)


def advance_ritual(turn: Turn, seat: Seat, order: Cast, ritual: Ritual) -> None:
    warlock = turn.state.warlocks[seat]
    rite, sites = warlock.ritual, tuple(sorted(order.sites))
    if rite is None or rite.spell != order.spell or sites not in ((), rite.sites):
        rite = Rite(order.spell, 0, sites)
    warlock.ritual = rite = Rite(rite.spell, rite.done + 1, rite.sites)
    turn.events.append(RitualAdvanced(seat, rite.spell, rite.done, ritual.turns, rite.sites))
    if rite.done >= ritual.turns:
        turn.ascending.add(seat)


def break_rituals(turn: Turn) -> None:
    for seat, warlock in turn.state.warlocks.items():
        if rite := warlock.ritual:
            lost = [code for code in (warlock.tower, *rite.sites) if turn.state.provinces[code].owner != seat]
            if lost:
                warlock.ritual = None
                turn.ascending.discard(seat)
                turn.events.append(RitualBroken(seat, rite.spell, lost[0]))
