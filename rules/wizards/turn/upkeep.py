"""Heroes, ships and units are paid, in that order, and then the peasants eat, the city's first."""

from collections import Counter
from collections.abc import Mapping

from rules.wizards.luck import Luck
from rules.wizards.state import Band, Hero, Wizard
from rules.wizards.stats import affords, food_needed, ship_upkeep, times
from rules.wizards.terms import Resource
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.field import add, troops
from rules.wizards.turn.losses import lose_hero


class _Purse:
    """Pays what it can of each bill, and enters them in the ledger as one."""

    def __init__(self, wizard: Wizard) -> None:
        self.left = Counter(wizard.stock)
        self.paid: Counter[Resource] = Counter()

    def pays(self, bill: Mapping[Resource, int]) -> bool:
        whole = affords(self.left, bill)
        for resource, due in bill.items():
            amount = min(due, self.left[resource])
            self.left[resource] -= amount
            self.paid[resource] += amount
        return whole


def pay_upkeep_and_feed(turn: Turn) -> None:
    for wizard in turn.wizards:
        purse, luck = _Purse(wizard), turn.luck(f"upkeep/{wizard.number}")
        _pay_heroes(turn, wizard, purse, luck)
        _pay_ships(turn, wizard, purse, luck)
        _pay_units(turn, wizard, purse, luck)
        turn.pay(wizard, purse.paid, "upkeep")
        _feed(turn, wizard)


def _deserts(turn: Turn, luck: Luck) -> bool:
    return not turn.dry_run and luck.chance(turn.rules.war.desertion)


def _pay_heroes(turn: Turn, wizard: Wizard, purse: _Purse, luck: Luck) -> None:
    for hero in [hero for hero in turn.state.heroes.values() if hero.owner == wizard.number]:
        for code in list(hero.spells):
            if not purse.pays({"gems": turn.rules.spells[code].upkeep}):
                hero.spells.remove(code)
                text = f"{turn.rules.spells[code].name} faded from {title(hero)}, for want of gems."
                turn.tell(wizard.number, "upkeep", text, hero.at, urgent=True)
        if not purse.pays({"gold": turn.rules.classes[hero.kind].upkeep}):
            gone = _deserts(turn, luck)
            text = f"{title(hero)} went unpaid, and {'left you' if gone else 'may leave you'}."
            turn.tell(wizard.number, "upkeep", text, hero.at, urgent=True)
            if gone:
                lose_hero(turn, hero)


def _pay_ships(turn: Turn, wizard: Wizard, purse: _Purse, luck: Luck) -> None:
    for ship in [ship for ship in turn.state.ships.values() if ship.owner == wizard.number]:
        if not purse.pays(ship_upkeep(turn.rules.ships[ship.kind])):
            gone = not turn.field.cargo(ship) and _deserts(turn, luck)
            text = f"{title(ship)} was not maintained, and {'was abandoned' if gone else 'may be abandoned'}."
            turn.tell(wizard.number, "upkeep", text, ship.at, urgent=True)
            if gone:
                turn.field.remove(ship)


def _pay_units(turn: Turn, wizard: Wizard, purse: _Purse, luck: Luck) -> None:
    everyone: list[Band | Hero] = [*turn.state.bands, *turn.state.heroes.values()]
    forces = [force for force in everyone if force.owner == wizard.number]
    totals: Counter[str] = Counter()
    for force in forces:
        for kind, count in troops(force).items():
            totals[kind] += count
    lost: Counter[str] = Counter()
    for kind in sorted(totals):
        if purse.pays(times(turn.rules.units[kind].upkeep, totals[kind])):
            continue
        # The largest groups give up the odd units, so that lone garrisons are the last to go.
        owed = luck.rounded(totals[kind] * turn.rules.war.desertion / 100)
        left = totals[kind]
        for force in sorted(forces, key=lambda each: troops(each).get(kind, 0)):
            if present := troops(force).get(kind, 0):
                guard = isinstance(force, Band) and turn.last_guard(force, kind)
                count = min(owed * present // left, present - guard)
                owed, left, lost[kind] = owed - count, left - present, lost[kind] + count
                add(troops(force), {kind: -count})
                turn.count(wizard.number, "deserted", force.at, {kind: -count})
    if +lost:
        turn.tell(wizard.number, "upkeep", f"{turn.units(+lost)} disbanded, for want of upkeep.", urgent=True)


def _feed(turn: Turn, wizard: Wizard) -> None:
    mine = [at for at, shire in turn.state.shires.items() if shire.owner == wizard.number]
    food = wizard.stock.get("food", 0)
    hungry = []
    for at in sorted(mine, key=lambda at: at != wizard.city):
        shire = turn.state.shires[at]
        needed = food_needed(shire)
        eaten = min(needed, food)
        food -= eaten
        turn.rations[at] = shire.feed * eaten / needed if needed else shire.feed
        if eaten < needed:
            hungry.append(at)
    turn.pay(wizard, {"food": wizard.stock.get("food", 0) - food}, "feeding")
    if hungry:
        where = " ".join(f"({at})" for at in hungry)
        turn.tell(wizard.number, "upkeep", f"Your food ran out before the peasants had eaten at {where}.", urgent=True)
