about: A strong start and 30 turns, after which the greatest empire wins.
turn_limit: 30
start:
  stock: {gold: 6000, food: 2500, wood: 2500, stone: 1500, iron: 600, gems: 300}
  peasants: 700
  militia: 120
  resources: {food: 3}
  buildings: [CA1, TOW, BKS, TAV, GRA]
research: {points: 24}
visitors: {heroes: 40}
