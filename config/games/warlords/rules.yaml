# Warlords of Illuria. House rules change any of this; a game freezes it when it starts.

turn_limit: null # with a number, most cities wins after that turn

# In order of play. `fights` is added to every army of the empire on that terrain.
empires:
  sirians:
    name: Sirians
    capital: marthos
    colour: "#f4f1e8"
    gold: 260
  storm_giants:
    name: Storm Giants
    capital: stormheim
    colour: "#e8c020"
    gold: 140
    fights: {hill: 1, marsh: -1}
    aliases: [Giants]
  grey_dwarves:
    name: Grey Dwarves
    capital: khamar
    colour: "#9a5f2c"
    gold: 140
    fights: {forest: -1, hill: 2, marsh: -1}
    aliases: [Dwarves]
  orcs_of_kor:
    name: Orcs of Kor
    capital: kor
    colour: "#d13b2a"
    gold: 320
    fights: {forest: -1, marsh: 1}
    aliases: [Orcs]
  elvallie:
    name: Elvallie
    capital: elvallie
    colour: "#2fae4a"
    gold: 200
    fights: {forest: 1, hill: -1, marsh: -1}
    aliases: [Elves]
  selentines:
    name: Selentines
    capital: enmouth
    colour: "#2743b8"
    gold: 200
    fights: {water: 1, shore: 1}
  horse_lords:
    name: Horse Lords
    capital: dunethel
    colour: "#62c4ee"
    gold: 320
    fights: {road: 1, forest: -1, hill: -1, plain: 1}
  lord_bane:
    name: Lord Bane
    capital: bane_citadel
    colour: "#6a2c91"
    gold: 80
    fights: {forest: -1, marsh: 1}
    aliases: [Bane]

# `costs` are points to enter a square; a terrain that is left out cannot be entered.
# Strength, move and cost serve an army that no city made: a hero, an ally, or one that a GM adds.
armies:
  light_infantry:
    name: Light Infantry
    aliases: [Lt Inf, Light Inf, Light]
    strength: 3
    move: 10
    cost: 4
    costs: {road: 1, bridge: 1, forest: 4, hill: 6, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1, hill: -1, marsh: -1}
  heavy_infantry:
    name: Heavy Infantry
    aliases: [Hvy Inf, Heavy Inf, Heavy]
    strength: 5
    move: 8
    cost: 4
    costs: {road: 1, bridge: 1, forest: 4, hill: 6, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1, hill: -1, marsh: -1}
  giants:
    name: Giants
    aliases: [Giant Warriors]
    strength: 6
    move: 10
    cost: 4
    costs: {road: 1, bridge: 1, forest: 5, hill: 4, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1}
  dwarves:
    name: Dwarves
    aliases: [Dwarf, Dwarven Legions]
    strength: 5
    move: 9
    cost: 4
    costs: {road: 1, bridge: 1, forest: 6, hill: 3, plain: 2, marsh: 6, city: 1}
    fights: {forest: -1, hill: 1}
  elven_archers:
    name: Elven Archers
    aliases: [Archers, Elves]
    strength: 4
    move: 12
    cost: 4
    costs: {road: 1, bridge: 1, forest: 2, hill: 5, plain: 2, marsh: 6, city: 1}
    fights: {forest: 1, hill: -1, marsh: -1}
  cavalry:
    name: Cavalry
    strength: 6
    move: 16
    cost: 8
    costs: {road: 1, bridge: 1, forest: 5, hill: 6, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1, hill: -1, marsh: -1}
  wolf_riders:
    name: Wolf-Riders
    aliases: [Wolves, Wolf]
    strength: 5
    move: 14
    cost: 8
    costs: {road: 1, bridge: 1, forest: 4, hill: 6, plain: 2, marsh: 4, city: 1}
    fights: {forest: -1, hill: -1}
  navy:
    name: Navy
    aliases: [Ship]
    strength: 5
    move: 18
    cost: 20
    costs: {bridge: 2, water: 1, shore: 2}
    sails: true
  pegasi:
    name: Pegasi
    aliases: [Pegasus]
    strength: 4
    move: 16
    cost: 16
    costs: {road: 2, bridge: 2, water: 2, shore: 2, forest: 2, hill: 2, mountain: 3, plain: 2, marsh: 2, city: 2}
    fights: {forest: 1}
    flying: true
  griffins:
    name: Griffins
    strength: 5
    move: 16
    cost: 16
    costs: {road: 2, bridge: 2, water: 2, shore: 2, forest: 2, hill: 2, mountain: 3, plain: 2, marsh: 2, city: 2}
    fights: {hill: 1}
    flying: true
  wizards:
    name: Wizards
    strength: 6
    move: 40
    cost: 8
    costs: {road: 1, bridge: 1, forest: 4, hill: 6, plain: 2, marsh: 5, city: 1}
    special: true
  undead:
    name: Undead
    strength: 6
    move: 12
    cost: 8
    costs: {road: 1, bridge: 1, forest: 4, hill: 5, plain: 2, marsh: 4, city: 1}
    fights: {forest: -1, marsh: 1}
    special: true
  demons:
    name: Demons
    strength: 7
    move: 14
    cost: 8
    costs: {road: 1, bridge: 1, forest: 4, hill: 5, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1}
    special: true
  devils:
    name: Devils
    strength: 8
    move: 14
    cost: 8
    costs: {road: 1, bridge: 1, forest: 4, hill: 5, plain: 2, marsh: 5, city: 1}
    fights: {forest: -1}
    special: true
  dragons:
    name: Dragons
    strength: 9
    move: 18
    cost: 16
    costs: {road: 2, bridge: 2, water: 2, shore: 2, forest: 2, hill: 2, mountain: 3, plain: 2, marsh: 2, city: 2}
    flying: true
    special: true
  hero:
    name: Hero
    strength: 5
    move: 12
    cost: 0
    costs: {road: 1, bridge: 1, forest: 4, hill: 6, plain: 2, marsh: 5, city: 1}

artifacts:
  firesword: {name: Firesword, kind: battle, bonus: 1}
  icesword: {name: Icesword, kind: battle, bonus: 1}
  spear_of_ank: {name: Spear of Ank, kind: battle, bonus: 1}
  lightsword: {name: Lightsword, kind: battle, bonus: 2}
  darksword: {name: Darksword, kind: battle, bonus: 2}
  bow_of_eldros: {name: Bow of Eldros, kind: battle, bonus: 2}
  staff_of_might: {name: Staff of Might, kind: battle, bonus: 3}
  crown_of_loriel: {name: Crown of Loriel, kind: command, bonus: 1}
  sceptre_of_loriel: {name: Sceptre of Loriel, kind: command, bonus: 1}
  orb_of_loriel: {name: Orb of Loriel, kind: command, bonus: 1}
  crimson_banner: {name: Crimson Banner, kind: command, bonus: 1}
  ring_of_power: {name: Ring of Power, kind: command, bonus: 2}
  horn_of_ages: {name: Horn of Ages, kind: command, bonus: 2}
  staff_of_ruling: {name: Staff of Ruling, kind: command, bonus: 3}

movement:
  stack: 8 # armies to a square
  carry_over: 2 # unspent points that last into the next turn
  attack: 2
  boarding: 2 # to step onto a navy

combat:
  die: 10
  hits: 2
  cap: 9
  flying: 1
  special: 1
  tower: 2
  site: 1 # for defending a ruin, temple, library or sage's
  hero: {4: 1, 7: 2, 9: 3} # from this strength: the bonus to the whole force
  walls: {2: 1, 7: 2, 9: 3} # from this defence: the bonus to the garrison

production:
  transit: 2 # extra turns to reach another city
  senders: 4 # cities that may send to one
  upkeep: 50 # per cent of an army's cost, each turn
  plunder: 50 # per cent of a city's share of the treasury that its captor gets

building:
  tower: 60
  walls: {0: 40, 3: 60, 5: 100, 6: 150, 7: 200, 8: 300} # from this defence: the price of one more
  most_defence: 9
  siege_loss: 1

neutrals:
  army: light_infantry
  garrisons: {0: [1], 4: [2], 5: [3], 6: [3, 3]} # from this defence: each army's strength

heroes:
  offer: 15 # per cent each turn, to a player who can pay
  price: 200
  price_per_hero: 150 # for each one already hired
  price_spread: 100
  allies: 50 # per cent
  most_allies: 2
  names: [Aldric, Brannoc, Cerys, Dagna, Edwyn, Fenna, Gareth, Hildur, Isolde, Jorund, Kestrel, Leofric, Maelis,
          Njall, Oswin, Perrin, Quenby, Rowena, Sigrun, Torvald, Ulfhild, Vaughan, Wystan, Xanthe, Ysolt, Zorana,
          Anselm, Brida, Corwin, Delyth, Emrys, Freydis, Godric, Halvard, Idris, Jessamy, Kenelm, Linnet, Morcant,
          Nerys]

searching:
  allies: 50 # per cent of the ruins with no artifact; the rest hold gold
  most_allies: 2
  gold: [100, 400]
  sage_gold: 400 # for the first hero to come
  library: 60 # per cent that it tells of a ruin
  blessing: 1
  monsters:
    goblins: {name: Goblins, strength: 1}
    wolf_pack: {name: Wolf Pack, strength: 1}
    skeletons: {name: Skeletons, strength: 1}
    troll: {name: Troll, strength: 2}
    wraith: {name: Wraith, strength: 2}
    giant_spider: {name: Giant Spider, strength: 2}
    basilisk: {name: Basilisk, strength: 3}
    wyrm: {name: Wyrm, strength: 4}
  wisdom:
    - An army eats whether it marches or not.
    - The second wave takes the wall that the first one paid for.
    - One griffin lends courage to seven footmen.
    - Whoever holds the bridge chooses the war.

hatred: # in points
  grades: [Apathy, Distrust, Dislike, Disdain, Disgust, Hatred, Loathing]
  step: 10 # to a grade
  start: 19 # at most
  battle: 3 # for being attacked
  city: 12 # for losing a city
  raze: 5 # from everyone, for razing one
  envy: 2 # each turn, for whoever has the most cities
  fade: 1 # each turn, for everyone else

surrender: # may be offered to a player with more than this share of the cities, and more than this lead
  share: 50
  lead: 15
