# Warlocks of Magica: every number of the game. House rules are merged over this file, key by key.
# "Original" marks the rulebook's own figures; the rest are Turnwarden's additions.

turn_limit: null            # the last turn; whoever then holds most provinces wins
victory:
  provinces: 28             # original; null for no victory by conquest
  per_teammate: 20          # per cent more that a team needs, for each member after the first
  spoils: true              # whoever takes a Tower gets that Warlock's land; false turns it independent

fealty:                     # null for no oaths
  from_turn: 9
  ceiling: 65               # an oath may bring a side to this per cent of a conquest, and no further

teams: 0                    # how many teams: 2 to 4, or 0 for none
longest_pact: 12            # in turns; 0 for no pacts
free_crossings: 2           # a friend's provinces that one march crosses at no cost in steps
trade_limits:               # the most that one Warlock may receive by trade in a turn; null for no limit
  mana: null
  research: null
  provinces: null

fog: false                  # true: a Warlock sees only their own and bordering land
scry: {cost: 3, radius: 1}  # the spell that everyone knows under fog

chances:                    # per cent, all original
  node: 10                  # a new Mana Node, each turn
  unknown: 5                # an Unknown, each Summer
  hero: 10                  # a Hero's offer, each turn
  independent_army: 50      # for each independent province with no Army
  independent_keep: 25      # for each with an Army
  hero_returns: 50          # a released captive goes home

start:
  mana: 10
  nodes: 4                  # original
  armies: 0                 # these three are at the Tower, or known, from turn 1
  improvements: []
  knows: []

base:                       # all original; a `modify` effect adds to any of these
  army_limit: 1             # besides one for each province
  builds: 2
  income: 2
  mana_limit: 15
  mana_per_node: 3
  raises: 1
  tower_defense: 1

slots: 3                    # original: improvements in one province
harvest: 40                 # original
prayer_cost: 10             # original
kept_on_switch: 50          # original: per cent of the research pool
starvation: 1               # original: the most Units that die in a turn of unpaid upkeep

combat:
  die: 8                    # original
  antithesis_bonus: 1       # original
  interception: true        # an attack catches a force that is leaving for the attacker's land
unknowns: {bonus: 6, bounty_die: 20}    # original

army: {name: Army, plural: Armies, attack: 0, defense: 0, move: 1}

units:                      # upkeep is also the price of summoning; the Selkie's is original
  hellhound: {name: Hellhound, school: fire, attack: 2, defense: 0, move: 1, upkeep: 4, antithesis: selkie}
  selkie: {name: Selkie, school: water, attack: 1, defense: 1, move: 2, upkeep: 4, antithesis: hellhound}
  golem: {name: Golem, school: earth, attack: 0, defense: 2, move: 1, upkeep: 3, antithesis: avian}
  avian: {name: Avian, school: air, attack: 0, defense: -1, move: 3, upkeep: 3, antithesis: golem}
  thunderwyrm: {name: Thunderwyrm, school: storm, attack: 3, defense: 2, move: 1, upkeep: 6}

improvements:               # all original
  generator: {name: Mana Generator, income: 2}
  vault: {name: Magic Vault, mana_limit: 4}
  laboratory: {name: Laboratory, research: 2}
  temple: {name: Temple, temples: 1}
  keep: {name: Keep, defense: 2, musters: true}

schools:
  fire: {name: Fire, blurb: "Hellhounds and firestorms: best on the attack"}
  water: {name: Water, blurb: "Swift Selkies, fog and flood: hinder the enemy"}
  earth: {name: Earth, blurb: "Golems and ramparts: hard to dislodge"}
  air: {name: Air, blurb: "Frail, far-flying Avians: be everywhere first"}
  storm: {name: Storm, blurb: "Mighty, costly Thunderwyrms, and lightning from afar"}

deities:
  mahnya:
    name: Mahnya
    domain: Life
    blurb: More Armies, and sooner
    passives: [{kind: modify, stat: army_limit, amount: 2}]
    prayer: {name: The Great Flowering, target: none, effects: [{kind: spawn, what: army, count: 3}]}
  vutar:
    name: Vutar
    domain: War
    blurb: Fiercer Units, and spells that drive Armies on
    passives: [{kind: modify, stat: attack, amount: 1, pieces: units}]
    prayer: {name: The Red Day, target: none, effects: [{kind: modify, stat: attack, amount: 2}]}
  seios:
    name: Seios
    domain: Knowledge
    blurb: Faster research, from Temples and spells
    passives: [{kind: modify, stat: research_per_temple, amount: 2}]
    prayer: {name: Revelation, target: none, effects: [{kind: gain, research: 30}]}
  neevrond:
    name: Neevrond
    domain: Death
    blurb: Kills from afar, and Mana from the slain
    passives: [{kind: modify, stat: mana_per_kill, amount: 4}]
    prayer: {name: The Reaping, target: anywhere, effects: [{kind: strike, count: 4, chance: 60}]}
  larka:
    name: Larka
    domain: Fortune
    blurb: Richer Nodes, luck in battle and wards against spells
    passives: [{kind: modify, stat: mana_per_node, amount: 5}]
    prayer: {name: Wellspring, target: own, effects: [{kind: spawn, what: node}]}

# A spell's target is `near` (own land, or within `range` steps of it; the default), `own`, `anywhere` or `none`.
# Effects resolve in this order: ward, bind, strike, raze, relocate, spawn, gain, modify, ritual.
spells:
  kindle:
    {name: Kindle, school: fire, needs: magic_1, cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
  firestorm:
    {name: Firestorm, school: fire, needs: magic_2, cost: 7, effects: [{kind: strike, count: 2, chance: 50}]}
  second_sun:
    name: The Second Sun
    school: fire
    needs: magic_3
    cost: 20
    target: none
    effects: [{kind: ritual, turns: 4, sites: 2}]

  sea_fog:
    name: Sea Fog
    school: water
    needs: magic_1
    cost: 4
    effects: [{kind: modify, stat: rolls, amount: -1, whose: enemies}]
  flood:
    name: Flood
    school: water
    needs: magic_2
    cost: 10
    effects: [{kind: bind}, {kind: modify, stat: defense, amount: -1, whose: enemies}]
  last_tide:
    name: The Last Tide
    school: water
    needs: magic_3
    cost: 20
    target: none
    effects: [{kind: ritual, turns: 4, sites: 2}]

  rampart:
    {name: Rampart, school: earth, needs: magic_1, cost: 4, effects: [{kind: modify, stat: defense, amount: 2}]}
  quake:
    name: Quake
    school: earth
    needs: magic_2
    cost: 10
    effects: [{kind: raze, improvement: keep}, {kind: strike, count: 1, chance: 50}]
  waking_mountain:
    name: The Waking Mountain
    school: earth
    needs: magic_3
    cost: 20
    target: none
    effects: [{kind: ritual, turns: 4, sites: 2}]

  tailwind:
    {name: Tailwind, school: air, needs: magic_1, cost: 4, effects: [{kind: modify, stat: move, amount: 1}]}
  skybridge:
    {name: Skybridge, school: air, needs: magic_2, cost: 10, target: own, effects: [{kind: relocate, count: 3}]}
  stolen_sky:
    name: The Stolen Sky
    school: air
    needs: magic_3
    cost: 20
    target: none
    effects: [{kind: ritual, turns: 4, sites: 2}]

  bolt:
    {name: Bolt, school: storm, needs: magic_1, cost: 4, effects: [{kind: strike, count: 1, chance: 50}]}
  tempest:
    name: Tempest
    school: storm
    needs: magic_2
    cost: 10
    range: 3
    effects: [{kind: raze, improvement: generator}, {kind: strike, count: 1, chance: 50}]
  unending_thunder:
    name: The Unending Thunder
    school: storm
    needs: magic_3
    cost: 20
    target: none
    effects: [{kind: ritual, turns: 4, sites: 2}]

  quicken:
    {name: Quicken, deity: mahnya, cost: 6, target: none, effects: [{kind: spawn, what: army, usual_rules: true}]}
  overgrowth:
    {name: Overgrowth, deity: mahnya, cost: 7, effects: [{kind: bind}]}
  war_drums:
    {name: War Drums, deity: vutar, cost: 4, effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
  long_march:
    {name: Long March, deity: vutar, cost: 5, effects: [{kind: modify, stat: move, amount: 1, pieces: armies}]}
  insight:
    {name: Insight, deity: seios, cost: 4, target: none, effects: [{kind: gain, research: 10}]}
  unmake:
    {name: Unmake, deity: seios, cost: 6, effects: [{kind: raze, improvement: laboratory}]}
  wither:
    {name: Wither, deity: neevrond, cost: 4, effects: [{kind: modify, stat: defense, amount: -1, whose: enemies}]}
  knell:
    {name: Knell, deity: neevrond, cost: 7, effects: [{kind: strike, count: 1, chance: 50}]}
  veil:
    {name: Veil, deity: larka, cost: 3, effects: [{kind: ward}]}
  windfall:
    {name: Windfall, deity: larka, cost: 3, effects: [{kind: modify, stat: rolls, amount: 2}]}

# Each level's effects add to those of the levels before it.
topics:
  magic_1: {name: Magic I, track: Magic, cost: 20}
  magic_2: {name: Magic II, track: Magic, cost: 60, needs: magic_1}
  magic_3: {name: Magic III, track: Magic, cost: 140, needs: magic_2}

  attunement_1:
    name: Attunement I
    track: Attunement
    cost: 20
    effects: [{kind: modify, stat: income, amount: 2}]
  attunement_2:
    name: Attunement II
    track: Attunement
    cost: 45
    needs: attunement_1
    effects: [{kind: modify, stat: income, amount: 3}]
  attunement_3:
    name: Attunement III
    track: Attunement
    cost: 80
    needs: attunement_2
    effects: [{kind: modify, stat: income, amount: 4}]

  mysticism_1:
    name: Mysticism I
    track: Mysticism
    cost: 20
    effects: [{kind: modify, stat: mana_limit, amount: 10}]
  mysticism_2:
    name: Mysticism II
    track: Mysticism
    cost: 50
    needs: mysticism_1
    effects: [{kind: modify, stat: mana_limit, amount: 15}]
  mysticism_3:
    name: Mysticism III
    track: Mysticism
    cost: 90
    needs: mysticism_2
    effects: [{kind: modify, stat: mana_limit, amount: 25}]

  crystalcraft_1:
    name: Crystalcraft I
    track: Crystalcraft
    cost: 15
    effects: [{kind: modify, stat: builds, amount: 1}]
  crystalcraft_2:
    name: Crystalcraft II
    track: Crystalcraft
    cost: 35
    needs: crystalcraft_1
    effects: [{kind: modify, stat: builds, amount: 1}]
  crystalcraft_3:
    name: Crystalcraft III
    track: Crystalcraft
    cost: 60
    needs: crystalcraft_2
    effects: [{kind: modify, stat: builds, amount: 1}]

  warcraft_1:
    name: Warcraft I
    track: Warcraft
    cost: 30
    effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]
  warcraft_2:
    name: Warcraft II
    track: Warcraft
    cost: 80
    needs: warcraft_1
    effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]

  battlements:
    {name: Battlements, track: Towercraft, cost: 25, effects: [{kind: modify, stat: tower_defense, amount: 1}]}
  mana_well:
    {name: Mana Well, track: Towercraft, cost: 25, effects: [{kind: modify, stat: income, amount: 2}]}
  library:
    {name: Library, track: Towercraft, cost: 25, effects: [{kind: modify, stat: research, amount: 3}]}
  sanctum:
    {name: Sanctum, track: Towercraft, cost: 20, effects: [{kind: modify, stat: temples, amount: 1}]}
  far_spire:
    {name: Far Spire, track: Towercraft, cost: 30, effects: [{kind: modify, stat: spell_range, amount: 1}]}
  muster_hall:
    {name: Muster Hall, track: Towercraft, cost: 50, effects: [{kind: modify, stat: raises, amount: 1}]}
  wardstone:
    {name: Wardstone, track: Towercraft, cost: 40, effects: [{kind: ward}]}

traits:                     # all original
  alchemist: {name: Alchemist, extra_yield: 1}
  beastmaster: {name: Beastmaster, unit_bonus: 1}
  builder: {name: Builder, builds: 1}
  general: {name: General, army_bonus: 1}
  greedy: {name: Greedy, alone: false, excludes: loyal}
  loyal: {name: Loyal, alone: false, excludes: greedy, loyal: true}
  preacher: {name: Preacher, acts_as: temple}
  scholar: {name: Scholar, research_factor: 3}

heroes:                     # the numbers are original
  most_traits: 3
  pay_per_trait: 2
  pay_die: 4
  patience: 2               # turns unpaid in a row before a Hero leaves
  names:
    - Maya Silverhawke
    - Aldric Thorne
    - Brenna Ashdown
    - Caspar Quill
    - Delphine Marsh
    - Edric Coldwater
    - Fiora Nightjar
    - Gideon Pike
    - Hester Crowe
    - Isolde Varrow
    - Jasper Flint
    - Kestrel Dunmore
    - Lucan Redfern
    - Nerys Oakhart
    - Osric Bellamy
    - Perrin Foxglove
    - Quenby Sedgewick
    - Rowena Starling
    - Soren Blackwood
    - Tamsin Yarrow
    - Ulric Hawthorn
    - Vesna Larkspur
    - Wystan Greaves
    - Yvane Pennyroyal
