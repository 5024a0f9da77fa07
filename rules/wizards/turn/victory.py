"""Cities fall, wizards are vanquished, and the turn or the game ends."""

from typing import Literal

from rules.wizards.events import Ended, Rated, Vanquished
from rules.wizards.geography import parts
from rules.wizards.state import Band, Ending, Hero, Offers, Wizard
from rules.wizards.stats import listed
from rules.wizards.terms import WILD
from rules.wizards.turn.context import Turn
from rules.wizards.turn.control import hand_over
from rules.wizards.turn.field import troops
from rules.wizards.turn.losses import lose_ship
from rules.wizards.turn.survey import send_scouts, take_stock


def take_cities(turn: Turn) -> None:
    """Vanquishes those whose cities are taken. All fall at once, so two wizards can take each other's."""
    state = turn.state
    falls = [(wizard, victors) for wizard in turn.wizards if (victors := _victors(turn, wizard))]
    if turn.dry_run or not falls:
        return
    holders = {wizard.number: turn.field.holders(wizard.city) for wizard, _ in falls}
    for wizard, victors in falls:
        held = set(victors) & set(holders[wizard.number])
        vanquish(turn, wizard, victors, "conquest" if held else "monsters")
    for wizard, victors in falls:
        share = {resource: amount // (len(victors) + 1) for resource, amount in wizard.stock.items()}
        living = [player for player in victors if state.wizards[player].vanquished is None]
        for player in living:
            turn.gain(wizard, {resource: -amount for resource, amount in share.items()}, "spoils")
            turn.gain(state.wizards[player], share, "spoils")
            text = f"You razed the castle of {turn.named(wizard.number)}, and took {listed(share)}."
            turn.tell(player, "control", text, wizard.city, urgent=True)
        if claimants := [player for player in living if player in holders[wizard.number]]:
            forces = turn.field.at(wizard.city)
            sizes = {one: sum(sum(troops(each).values()) for each in forces if each.owner == one) for one in claimants}
            largest = [player for player in claimants if sizes[player] == max(sizes.values())]
            hand_over(turn, wizard.city, turn.dice.pick(f"town/{wizard.city}", largest))


def _victors(turn: Turn, wizard: Wizard) -> tuple[int, ...]:
    """The enemies in its city whom nobody of its side is left to fight."""
    allied = turn.state.allied
    side = {force.owner for force in turn.field.at(wizard.city) if allied(wizard.number, force.owner)}
    enemies = [player for player in turn.field.holders(wizard.city, ()) if not allied(wizard.number, player)]
    return tuple(enemy for enemy in enemies if enemy != WILD and all(allied(enemy, friend) for friend in side))


def vanquish(
    turn: Turn, wizard: Wizard, by: tuple[int, ...], how: Literal["conquest", "armageddon", "monsters"]
) -> None:
    state, player = turn.state, wizard.number
    wizard.vanquished, wizard.allies, wizard.offers = state.turn, [], Offers()
    wizard.scouted, wizard.scried, wizard.repeats, wizard.standing = {}, [], [], []
    forces: list[Band | Hero] = [*state.bands, *state.heroes.values()]
    for force in forces:
        if force.owner == player:
            turn.count(player, "vanquished", force.at, troops(force), -1)
            troops(force).clear()
            if isinstance(force, Hero):
                turn.field.remove(force)
    for ship in [ship for ship in state.ships.values() if ship.owner == player]:
        lose_ship(turn, ship)
    city = state.shires[wizard.city]
    city.buildings = [code for code in city.buildings if not turn.rules.buildings[code].city_only]
    city.works = {code: left for code, left in city.works.items() if not turn.rules.buildings[code].city_only}
    for at, shire in state.shires.items():
        if shire.owner == player:
            hand_over(turn, at, None)
            turn.remember(wizard, [at])
    for other in state.wizards.values():
        other.allies = [ally for ally in other.allies if ally != player]
    turn.events.append(Vanquished(player, by, how))


def close(turn: Turn) -> None:
    rules, state = turn.rules, turn.state
    turn.field.regroup()
    state.bands.sort(key=lambda band: (band.ship or 0, parts(band.at), band.level, band.owner))
    turn.remember_lost_sight()
    send_scouts(rules, state, turn.luck("scouts"))
    turn.events.append(Rated({wizard.number: wizard.ratings.empire for wizard in state.living()}))
    take_stock(rules, state)
    living = state.living()
    ending: Ending | None = None
    if len(living) <= 1:
        ending = "last_wizard" if living else "all_vanquished"
    elif rules.turn_limit is not None and state.turn >= rules.turn_limit:
        ending, living = "turn_limit", [wizard for wizard in living if wizard.ranks.empire == 1]
    if ending:
        state.ending, state.winners = ending, [wizard.seat for wizard in living]
        turn.events.append(Ended(ending, tuple(state.winners)))
    state.turn += 1
