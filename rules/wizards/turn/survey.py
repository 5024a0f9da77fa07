"""What each wizard knows at the end of a turn, and how they all rank."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from rules.wizards.geography import parts, region_of
from rules.wizards.luck import Luck
from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, Hero, Ratings, Scouting, State, Wizard
from rules.wizards.stats import attribute, is_ocean, strength, undercover
from rules.wizards.terms import WILD, Spot
from rules.wizards.view import sight_of

_Crowd = list[tuple[int, int]]
"""The owner and the number of heads of each force on the ground in a shire."""


def take_stock(rules: Rules, state: State) -> None:
    """Brings up to date, in place, whatever follows from the rest of the position without dice."""
    for wizard in state.living():
        sight = sight_of(state, wizard)
        shores = [to for at in sight for to in state.shires[at].exits if is_ocean(rules, state, to)]
        wizard.charted = sorted({*wizard.charted, *map(region_of, (*sight, *shores, *wizard.scouted))})
        wizard.memory = {
            at: replace(shire, owner=None) if shire.owner == wizard.number else shire
            for at, shire in wizard.memory.items()
            if at not in sight
        }
        owned = {code for at in sight if state.shires[at].owner == wizard.number for code in state.shires[at].buildings}
        wizard.discovered = sorted({*wizard.discovered, *owned})
        wizard.ratings = _rate(rules, state, wizard)
    for wizard in state.wizards.values():
        if wizard.vanquished is not None:
            wizard.ratings = Ratings()
    for wizard in state.wizards.values():
        ahead = (
            sum(getattr(other.ratings, key) > getattr(wizard.ratings, key) for other in state.wizards.values())
            for key in Ratings.__struct_fields__
        )
        wizard.ranks = Ratings(*(count + 1 for count in ahead))


def _rate(rules: Rules, state: State, wizard: Wizard) -> Ratings:
    """A wizard's ratings. A new wizard rates 250, 30, 44 and 1, and 70 in all, as in the original's first report."""
    player = wizard.number
    heroes = [hero for hero in state.heroes.values() if hero.owner == player]
    ships = [rules.ships[ship.kind] for ship in state.ships.values() if ship.owner == player]
    shires = [shire for shire in state.shires.values() if shire.owner == player]
    military = (
        sum(strength(rules, band.units) for band in state.bands if band.owner == player)
        + sum(strength(rules, hero.army) for hero in heroes)
        + sum(5 * (attribute(rules, hero, "offence") + attribute(rules, hero, "defence")) for hero in heroes)
        + sum(ship.offence * ship.attacks + 2 * ship.defence * ship.hits for ship in ships)
    )
    levels = sum(level * (level + 1) // 2 for level in wizard.magic.values())
    magic = 15 * wizard.spellcraft // 4 + 25 * levels + wizard.points // 4
    economic = sum(shire.peasants for shire in shires) // 10 + 7 * sum(len(shire.buildings) for shire in shires)
    political = len(shires) + 5 * sum(state.allied(player, other) for other in wizard.allies)
    empire = (3 * military + 6 * magic + 10 * economic + 30 * political) // 20
    return Ratings(military, magic, economic, political, empire)


def send_scouts(rules: Rules, state: State, luck: Luck) -> None:
    crowds: dict[Spot, _Crowd] = defaultdict(list)
    scouts: dict[int, Counter[Spot]] = defaultdict(Counter)
    kinds = {code for code, unit in rules.units.items() if unit.scouts}
    forces: list[Band | Hero] = [*state.bands, *state.heroes.values()]
    for force in forces:
        units = force.units if isinstance(force, Band) else force.army
        for kind in kinds.intersection(units):
            scouts[force.owner][force.at] += units[kind]
        if force.level == "ground" and force.ship is None:
            seen = isinstance(force, Hero) and not undercover(rules, state, force)
            crowds[force.at].append((force.owner, sum(units.values()) + seen))
    for ship in state.ships.values():
        crowds[ship.at].append((ship.owner, 1))
    for wizard in state.living():
        accuracy: dict[Spot, int] = {}
        for at, count in (+scouts[wizard.number]).items():
            sure = min(100, rules.war.scout_accuracy + rules.war.accuracy_per_scout * (count - 1))
            for to in (at, *state.exits(at)):
                accuracy[to] = max(sure, accuracy.get(to, 0))
        wizard.scouted = {
            at: _scout(state, wizard.number, at, accuracy[at], crowds[at], luck) for at in sorted(accuracy, key=parts)
        }


def _scout(state: State, player: int, at: Spot, accuracy: int, crowd: _Crowd, luck: Luck) -> Scouting:
    def guess(count: int) -> int:
        return count and max(1, round(count * (1 + (2 * luck.fraction() - 1) * (100 - accuracy) / 100)))

    shire = state.shires[at]
    heads = sum([count for _, count in crowd])
    found = Scouting(accuracy, "nobody", guess(heads), guess(shire.place.monsters) if shire.place else None)
    if shire.owner is not None:
        found.held_by = "you" if shire.owner == player else "ally" if state.allied(player, shire.owner) else "enemy"
    elif any(owner == WILD and count for owner, count in crowd):
        found.held_by = "monsters"
    return found
