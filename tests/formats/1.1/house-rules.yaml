game: warlocks
version: 1
about: A small land in fog, with one new thing of each kind.
preset: lively
victory: {provinces: 9, per_teammate: 10, spoils: false}
fog: true
scry: {cost: 2, radius: 2}
fealty: {from_turn: 4, ceiling: 80}
longest_pact: 6
free_crossings: 1
trade_limits: {mana: 20, provinces: 1}
starvation: 2
combat: {interception: false}
units:
  selkie: {move: 3}
  basilisk: {name: Basilisk, plural: Basilisks, school: earth, attack: 2, defense: 2, move: 1, upkeep: 7}
spells:
  bolt: null
  mire:
    name: Sucking Mire
    school: water
    needs: magic_1
    cost: 4
    range: 1
    effects: [{kind: bind}, {kind: strike, count: 1, chance: 25}]
  gleaning: {name: Gleaning, deity: hesper, cost: 2, target: none, effects: [{kind: gain, research: 4}]}
deities:
  hesper:
    name: Hesper
    domain: Dusk
    blurb: Study by lamplight
    passives: [{kind: modify, stat: research, amount: 1}]
    prayer: {name: Evening Watch, target: own, effects: [{kind: ward}]}
topics:
  granaries:
    name: Granaries
    track: Towercraft
    cost: 20
    effects: [{kind: modify, stat: army_limit, amount: 2}]
map:
  name: The Causeway
  fair_starts: {2: [A, J]}
  provinces:
    A: {name: Ashby, at: [0, 0]}
    B: {name: Brack, at: [1, 0]}
    C: {name: Carr, at: [2, 0]}
    D: {name: Dunlin, at: [3, 0]}
    E: {name: Eyot, at: [4, 0]}
    F: {name: Firth, at: [0, 1]}
    G: {name: Garth, at: [1, 1]}
    H: {name: Hythe, at: [2, 1]}
    I: {name: Ings, at: [3, 1]}
    J: {name: Jetty, at: [4, 1]}
