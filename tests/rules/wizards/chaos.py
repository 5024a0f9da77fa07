"""A crowded, rich little world and random orders of every kind, for the tests of what must always hold."""

from rules.core.dice import Whim
from rules.wizards import orders as o
from rules.wizards.state import Band, Hero, Ship
from rules.wizards.stats import is_ocean
from rules.wizards.terms import ATTRIBUTES, RESOURCES, TAX_RATES
from rules.wizards.turn.survey import take_stock
from tests.rules.wizards.kit import RULES, start

KINDS = [code for code, unit in RULES.units.items() if unit.type != "wandering"]


def crowded(seed):
    """Three learned wizards, with forces strewn around the first one's city and its sea."""
    state, whim = start(3, seed), Whim(seed)
    near = [state.wizards[1].city]
    for at in near:
        near += [to for to in state.exits(at) if to not in near and len(near) < 24]
    for wizard in state.wizards.values():
        wizard.stock = {resource: whim.pick([0, 300, 20_000]) for resource in RESOURCES} | {"gems": 2000}
        barred = whim.pick(["black", "druid"])
        wizard.magic = {key: whim.pick([2, 3]) for key, each in RULES.disciplines.items() if each.family != barred}
        wizard.points, wizard.spellcraft, wizard.artifacts = 500, 20, dict.fromkeys(RULES.artifacts, 1)
        wizard.allies = [other for other in state.wizards if other != wizard.number and whim.fraction() < 0.6]
        state.shires[wizard.city].buildings += ["DOC", "BKS", "AMW", "TAV"]
        for at in [wizard.city, *whim.shuffled(near[1:])[:9]]:
            if is_ocean(RULES, state, at) or state.shires[at].exits:
                number, state.next_ship = state.next_ship, state.next_ship + 1
                state.ships[number] = Ship(number, wizard.number, "Hull", whim.pick(["TRA", "GLN"]), at)
                state.bands.append(Band(wizard.number, at, {whim.pick(KINDS): 5}, ship=number))
            if not is_ocean(RULES, state, at):
                number, state.next_hero = state.next_hero, state.next_hero + 1
                kind, army = whim.pick(list(RULES.classes)), whim.pick([{}, {whim.pick(KINDS): 6}])
                attributes = dict.fromkeys(ATTRIBUTES, 5)
                state.heroes[number] = Hero(number, wizard.number, "Hero", kind, at, attributes, army=army)
                if at != wizard.city:
                    state.bands.append(Band(wizard.number, at, {whim.pick(KINDS): 9, whim.pick(["WORM", "SPRIT"]): 4}))
    take_stock(RULES, state)
    return state


def random_orders(view, whim, count=60):
    """Plausible enough that many are legal."""
    return [_order(view, whim) for _ in range(count)] if view.sight else []


def _order(view, whim):
    known, pick = view.known, whim.pick
    at = pick([view.me.city, *sorted(view.sight)]) if whim.fraction() < 0.95 else pick(["1,5", "9,2", "999,1"])
    heroes = [hero.number for hero in known.heroes.values() if hero.at == at] or [0]
    ships = [ship.number for ship in known.ships.values() if ship.at == at] or [99]
    groups = [*(band.units for band in view.bands if band.at == at), *(h.army for h in view.heroes if h.at == at)]
    kind = pick([kind for group in groups for kind in group] or KINDS)
    number, resource, player = pick([1, 3, 20, 500]), pick(RESOURCES), pick([1, 2, 3])
    units, hero, ship = o.Party("units", number, kind), o.Party("hero", pick(heroes)), o.Party("ship", pick(ships))
    party, route = pick([units, units, hero, ship]), [at]
    for _ in range(pick([1, 1, 2, 3])):
        route.append(pick(known.exits(route[-1])) if whim.fraction() < 0.95 else pick(["2,5", "999,1"]))
    code, on = pick(list(RULES.spells)), whim.fraction() < 0.7
    spell = RULES.spells[code]
    offers = [o.Party("hero", each.number) for each in view.me.offers.heroes]
    offers += [o.Party("units", number, each) for each in view.me.offers.mercenaries]
    cast = o.Cast(code, hero.number if spell.takes_hero else None, route[-1] if spell.takes_shire else None)
    walk = o.Move(at, party, tuple(route[1:]), on, onward=whim.fraction() < 0.5)
    return pick(
        [
            *[walk, cast, o.Control(at, on)] * 3,
            o.Move(at, party, tuple(route[pick([0, 1]) :]), on, pick(["air", "tunnel"]), pick([True, False])),
            o.Move(at, party, (at,)),
            o.Ally(player, on),
            o.Setting("autocontrol", on),
            o.Buy(number, resource),
            o.Sell(number, resource),
            o.Hire(pick(offers or [units])),
            o.Research(pick([*RULES.disciplines, "spellcraft"])),
            o.Tournament(1000),
            o.Trade(number, resource, player, route[1]),
            o.Build(at, pick(list(RULES.buildings)), pick(["wood", "stone"]), number),
            pick([o.Finish(at, pick(list(RULES.buildings))), o.Halt(at)]),
            o.Cancel(at, hero.number, code),
            o.Construct(at, pick(list(RULES.ships)), "Hull", route[1]),
            o.Disband(at, party),
            o.Duel(at, hero.number, pick(heroes)),
            o.Explore(at, hero.number, pick(["cautious", "normal", "bold"])),
            pick([o.Enslave, o.Free, o.Pillage])(at),
            o.Feed(at, pick([0, 1, 5])),
            o.Give(at, party, player),
            pick([o.Info(at, "unit", kind), o.Info(at, "hero", str(hero.number)), o.Info(at, "building", "BKS")]),
            o.Produce(at, pick([None, resource]), pick([None, number])),
            o.Recruit(at, number, pick([RULES.races[view.me.race].militia, "SCOUT"])),
            o.SetSpell(at, hero.number, pick(["MMI", "COU", "FEA", "FIR", "WCU"])),
            o.Tax(at, pick(TAX_RATES)),
            *[o.Transfer(at, units, pick([hero, ship]), not on), o.Transfer(at, hero, ship, not on)] * 2,
            o.TransferArtifact(at, pick([0, hero.number]), 1, pick(list(RULES.artifacts)), pick(heroes)),
        ]
    )
