"""A position with something of everything in it, and a way to play it by typed orders."""

from rules.wizards.report import report
from tests.rules.wizards.kit import RULES, play, read, state_of, view_of

MIDGAME = """
turn: 14
regions:
  1: {name: Demons Pass, race: hill_dwarves}
  2: {name: Farhold}
  3: {name: Yonder}
  4: {name: Lastmoor}
  9: {name: Grey Sea, terrain: ocean, at: [0, 1]}
wizards:
  Ada:
    city: "1,5"
    stock: {gold: 9000, food: 5000, wood: 3000, stone: 2000, iron: 500, gems: 900}
    points: 80
    magic: {sorcery: 2, summoning: 1, will: 1}
    artifacts: {TSH: 1}
    offers:
      heroes: [{number: 7, owner: 1, name: Wren, kind: ranger, at: "1,5", army: {ARCHR: 8}}]
      mercenaries: {ORWOL: 20}
      selling: {iron: {amount: 100, price: 6}}
      buying: {wood: {amount: 400, price: 1}}
  Bo: {city: "3,5", stock: {gold: 4000, food: 3000, wood: 500}}
  Cy: {city: "4,5", stock: {gold: 4000, food: 3000}}
shires:
  "1,5":
    peasants: 400
    resources: {food: 2, wood: 1, stone: 2}
    buildings: [DOC, TAV]
    units: {Ada: {HDMIL: 90, SPRIT: 6, WORM: 4}}
  "1,1": {peasants: 80, resources: {food: 3}}
  "1,2": {owner: Ada, peasants: 100, resources: {food: 3, iron: 1}, units: {Ada: {HDMIL: 25, SCOUT: 2}}}
  "1,3": {peasants: 60, resources: {wood: 3}, place: {kind: graveyard, monsters: 3}}
  "1,4": {owner: Ada, peasants: 50, resources: {food: 2}, units: {Ada: {HDMIL: 12}}}
  "2,1": {owner: Bo, peasants: 90, resources: {food: 2}, units: {Bo: {MIL: 10}}}
  "3,5": {peasants: 300, resources: {food: 2}, units: {Bo: {MIL: 50}}}
  "4,5": {peasants: 300, resources: {food: 2}, units: {Cy: {MIL: 50}}}
heroes:
  1: {owner: Ada, name: Orla, kind: warrior, at: "1,3", army: {SWORD: 10}, artifacts: {MSW: 1}}
  2: {owner: Ada, name: Ivo, kind: mage, at: "1,3", spells: [FMO]}
ships:
  1: {owner: Ada, name: Tern, kind: TRA, at: "1,4", units: {Ada: {HDMIL: 3}}}
"""


def midgame():
    return state_of(MIDGAME)


def typed(state, seat, text):
    reading = read(view_of(state, seat), [], text)
    assert reading.refused == []
    return reading.orders


def after(state, seed=1, **texts):
    return play(state, {seat: typed(state, seat, text) for seat, text in texts.items()}, seed)


def told(outcome, seat, rules=RULES):
    return report(view_of(outcome.state, seat, rules), outcome.events)


def paper(outcome, seat, kind="report"):
    return next(file.content for file in told(outcome, seat).files if file.name.startswith(kind))
