"""Step 4: spells and Grand Prayers are checked and paid for, all of them before any takes effect."""

from rules.core.prose import many
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.effects import NODE, Relocate, Ritual, Spawn
from rules.warlocks.events import Prayed
from rules.warlocks.orders import Cast, Move, Pray
from rules.warlocks.rulebook import ARMY, Magic, Spell
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.magic import Working, work_magic
from rules.warlocks.turn.movement import not_free, take_free
from rules.warlocks.turn.mustering import bar_to_raising
from rules.warlocks.turn.pacts import ill_will
from rules.warlocks.turn.rituals import bad_sites


def cast_spells(turn: Turn) -> None:
    turn.obey(Cast, _cast)
    turn.obey(Pray, _pray)
    turn.spendable = {seat: warlock.mana for seat, warlock in turn.state.warlocks.items()}
    workings = [
        Working(entry.seat, entry.order.spell, turn.rules.spells[entry.order.spell], entry.order.target, entry)
        for entry in turn.given(Cast)
        if entry.why is None
    ]
    for entry in turn.given(Pray):
        if entry.why is None and not turn.dry_run and (granted := _hear_prayer(turn, entry.seat, entry.order)):
            workings.append(granted)
    work_magic(turn, workings)


def _cast(turn: Turn, seat: Seat, order: Cast) -> str | None:
    spell = turn.rules.spells[order.spell]
    if not stats.can_cast(turn.state.warlocks[seat], spell):
        return _why_unknown(turn, seat, spell)
    if why := _bad_target(turn, seat, spell, order.target) or _bad_cargo(turn, seat, spell, order):
        return why
    if turn.done["cast", seat, order.spell]:
        return f"{spell.name} can be cast once a turn, and you already cast it. Remove that order first."
    if why := (
        not_free(turn, order.target or "", order.pieces)
        or bad_sites(turn, seat, order)
        or _bad_spawn(turn, seat, spell, order.target)
        or turn.too_dear(seat, spell.name, spell.cost)
    ):
        return why
    turn.done["cast", seat, order.spell] += 1
    turn.done["ritual", seat] += spell.effect(Ritual) is not None
    turn.done["levy", seat] += _levy(spell)
    if order.target and order.destination:
        take_free(turn, order.target, order.pieces)
    turn.add_mana(seat, "spell", -spell.cost, spell.name)
    return None


def _pray(turn: Turn, seat: Seat, order: Pray) -> str | None:
    prayer = _prayer(turn, seat)
    if prayer is None:
        return "You have no deity who answers Grand Prayers."
    if turn.done["pray", seat]:
        return "You can make one Grand Prayer a turn."
    if not _piety(turn, seat):
        return "Your Piety is 0%, so no prayer could succeed. Build a Temple first."
    if why := (
        _bad_target(turn, seat, prayer, order.target)
        or _bad_spawn(turn, seat, prayer, order.target)
        or turn.too_dear(seat, "A Grand Prayer", turn.rules.prayer_cost)
    ):
        return why
    turn.done["pray", seat] += 1
    turn.done["levy", seat] += _levy(prayer)
    turn.add_mana(seat, "prayer", -turn.rules.prayer_cost, prayer.name)
    return None


def _hear_prayer(turn: Turn, seat: Seat, order: Pray) -> Working | None:
    piety, prayer = _piety(turn, seat), _prayer(turn, seat)
    roll, granted = turn.d100(f"prayer/{seat}", piety)
    turn.events.append(Prayed(seat, turn.state.warlocks[seat].deity or "", piety, roll, granted, order.target))
    return Working(seat, "grand-prayer", prayer, order.target) if granted and prayer else None


def _prayer(turn: Turn, seat: Seat) -> Magic | None:
    deity = turn.state.warlocks[seat].deity
    return turn.rules.deities[deity].prayer if deity else None


def _piety(turn: Turn, seat: Seat) -> int:
    """The seat's Piety as it prays. That is before movement, but a Preacher with orders to travel is off duty."""
    leaving = {name for entry in turn.given(Move) if entry.seat == seat for name in entry.order.heroes}
    return stats.piety(turn.rules, turn.state, seat, turn.moved | leaving)


def _why_unknown(turn: Turn, seat: Seat, spell: Spell) -> str:
    rules, warlock = turn.rules, turn.state.warlocks[seat]
    if spell.school and spell.school != warlock.school:
        return f"{spell.name} belongs to {rules.schools[spell.school].name} Magic, which is not your school."
    if spell.deity and spell.deity != warlock.deity:
        return f"{spell.name} is the gift of {rules.deities[spell.deity].name}, who is not your deity."
    return f"{spell.name} needs {rules.topics[spell.needs or ''].name}. Research that first."


def _bad_target(turn: Turn, seat: Seat, magic: Magic, target: str | None) -> str | None:
    name = magic.name or "Your prayer"
    if magic.target == "none":
        return f"{name} is not aimed at a province. Leave the place out." if target else None
    if target is None:
        return f"{name} needs a province to be aimed at."
    if magic.target == "own":
        why = turn.not_held(seat, target)
        return why and f"{why} {name} works only in your own land."
    if (why := ill_will(turn, seat, magic, target)) or magic.target == "anywhere":
        return why
    reach = stats.spell_range(turn.rules, turn.state, seat, magic)
    provinces = turn.state.provinces
    steps = next(far for code, far in turn.rules.map.distances(target).items() if provinces[code].owner == seat)
    if steps <= reach:
        return None
    where = {0: "only your own land", 1: "your own land and what borders it"}.get(reach, f"{reach} steps")
    return f"{turn.rules.place(target)} is {many(steps, 'step')} from your land, and {name} reaches {where}."


def _bad_cargo(turn: Turn, seat: Seat, spell: Spell, order: Cast) -> str | None:
    relocate = spell.effect(Relocate)
    if relocate is None:
        return f"{spell.name} carries no pieces." if order.destination or order.pieces else None
    if not order.target or not order.destination or not order.pieces or order.target == order.destination:
        return f"Say which pieces {spell.name} carries, from one of your provinces to another."
    if why := turn.not_held(seat, order.target) or turn.not_held(seat, order.destination):
        return f"{why} {spell.name} carries pieces between your own provinces."
    if sum(count for _, count in order.pieces) > relocate.count:
        return f"{spell.name} carries at most {many(relocate.count, 'piece')}."
    return None


def _bad_spawn(turn: Turn, seat: Seat, magic: Magic, target: str | None) -> str | None:
    at = target or turn.state.warlocks[seat].tower
    for effect in magic.effects:
        if isinstance(effect, Spawn):
            if effect.what == NODE and turn.state.provinces[at].node:
                return f"{turn.rules.place(at)} already has a Mana Node. Choose a province without one."
            if effect.what != NODE and (why := turn.not_held(seat, at)):
                return why
    levy = _levy(magic)
    return bar_to_raising(turn, seat, turn.done["levy", seat] + levy) if levy else None


def _levy(magic: Magic) -> int:
    """The Armies that a spell or prayer raises by the usual rules."""
    armies = 0
    for effect in magic.effects:
        if isinstance(effect, Spawn) and effect.usual_rules and effect.what == ARMY:
            armies += effect.count
    return armies
