# War of Wizards. A house-rules file has the same shape, and needs only the keys that it changes.
turn_limit: null

start:
  stock: {gold: 1500, food: 800, wood: 1500, stone: 500, iron: 300, gems: 100, mithril: 0}
  peasants: 300
  morale: 2.2
  militia: 50
  resources: {food: 2, wood: 1, stone: 2, gems: 1}
  buildings: [CA1, TOW]
  spellcraft: 8

peasants:
  gold_by_morale: [0, 0, 1, 1.2, 1.4, 1.6]
  tax_rates: {none: 0, low: 1, medium: 1.5, high: 2}
  tax_morale: {none: 0.3, low: 0, medium: -0.2, high: -0.5}
  feed_morale: [-0.8, 0, 0.15, 0.25, 0.35, 0.4]   # at FEED 0 to FEED 5
  feed_births: [-10, 5, 8, 10, 11, 12]
  morale: 2.2
  rebel_at: 1
  recruits: 20
  per_offence: 5
  pillage_yield: 2
  pillage_deaths: 85
  most: 120
  most_in_town: 1500
  large_battle: 200
  hiding: 50
  deaths_per_morale: 100

seasons:
  spring: {food: 100, wood: 100}
  summer: {food: 125, wood: 110}
  autumn: {food: 110, wood: 100}
  winter: {food: 60, wood: 75}

heroes:
  usual_attribute: 4
  experience_per_level: 20
  artifact_chance: 60
  relic_regrows: 60
  sending_gems: 20
  least_purse: 1000
  purse_chance: 45
  names: [Aldric, Brenna, Corvin, Dagny, Edmar, Fenna, Garrow, Hesper, Ivo, Jorunn, Kestrel, Lorcan, Maren, Niall,
          Orla, Perrin, Quill, Rowan, Sunniva, Torvald, Una, Varek, Wren, Ysolde]

visitors:
  heroes: 20
  mercenaries: 12
  caravans: 20
  prices: {food: 1, wood: 1, stone: 2, iron: 3, gems: 5, mithril: 10}

war:
  wizard_leadership: 10
  hero_counts_as: 50
  healing: 50
  border_battle: 40
  border_battle_per_scout: 10
  desertion: 33
  scout_accuracy: 50
  accuracy_per_scout: 10
  brood: 12
  monster_roaming: 50
  monster_fading: 15

research:
  points: 8
  spellcraft: {points: 20, cost: {gold: 200, gems: 20}}

town_hall: TOW
