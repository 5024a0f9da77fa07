races:
  humans: {name: Humans, militia: MIL, about: Farmers and traders whose knights ride from a cathedral.}
  hill_dwarves: {name: Hill Dwarves, militia: HDMIL, about: Stubborn miners who forge runes into their armour.}
  high_elves: {name: High Elves, militia: HEMIL, about: Scholars and the finest archers in the world.}
  orcs: {name: Orcs, militia: ORMIL, about: Quick to breed and quicker to fight.}
  minotaurs: {name: Minotaurs, militia: MIMIL, about: Huge axemen who wall their cities with a maze.}
  amazons: {name: Amazons, militia: AMTRI, about: Swift hunters who tame the birds of the air.}
  sylphs: {name: Sylphs, militia: SYMIL, plane: astral, about: Winged folk of the coloured sky.}
  dark_elves: {name: Dark Elves, militia: DEMIL, plane: underworld, about: Poisoners of the deep caverns.}

terrains:
  plains: {name: Plains, move: 1, peasants: 70, resources: {food: 4, wood: 1, stone: 1}}
  grassland: {name: Grassland, move: 1, peasants: 75, resources: {food: 4, wood: 2}}
  forest: {name: Forest, move: 2, defence: 1, peasants: 55, resources: {food: 3, wood: 4}}
  hills: {name: Hills, move: 2, defence: 1, peasants: 55, resources: {food: 2, stone: 3, iron: 2, gems: 1}}
  mountain: {name: Mountain, move: 3, defence: 2, peasants: 40, resources: {food: 1, stone: 4, iron: 4, gems: 2, mithril: 1}}
  swamp: {name: Swamp, move: 3, defence: 1, peasants: 40, resources: {food: 2, wood: 2, gems: 2}}
  desert: {name: Desert, move: 2, peasants: 30, resources: {food: 1, stone: 2, gems: 3}}
  tundra: {name: Tundra, move: 2, peasants: 40, resources: {food: 2, wood: 2, iron: 2}}
  arctic: {name: Arctic, move: 2, peasants: 30, resources: {food: 2, wood: 1, stone: 2, gems: 1}}
  volcanic: {name: Volcanic, move: 3, defence: 1, peasants: 30, resources: {food: 1, stone: 3, iron: 3, gems: 3, mithril: 1}}
  ocean: {name: Ocean, move: 1, ocean: true, resources: {food: 3}}
  cloud_meadow: {name: Cloud Meadow, plane: astral, move: 1, peasants: 55, resources: {food: 4, gems: 2}}
  crystal_forest: {name: Crystal Forest, plane: astral, move: 2, defence: 1, peasants: 45, resources: {food: 2, wood: 3, gems: 4}}
  caverns: {name: Caverns, plane: underworld, move: 2, defence: 1, peasants: 50, resources: {food: 2, stone: 4, gems: 3, mithril: 1}}
  tunnels: {name: Tunnels, plane: underworld, move: 1, defence: 2, peasants: 40, resources: {food: 1, iron: 4, mithril: 3}}

places:
  ruins: {name: Ruins, challenges: {obstacle: 2}, danger: 5, reward: {gold: 500, stone: 200}, artifacts: [MSW, LEA, SBO]}
  graveyard: {name: Graveyard, challenges: {guardian: 3}, danger: 10, reward: {gold: 300}, artifacts: [HOM], monster: GHOUL, breeds: 1, graveyard: true}
  cave: {name: Cave, challenges: {combat: 3, obstacle: 2}, danger: 15, reward: {gold: 400, iron: 150}, artifacts: [TSH, GOM], monster: GOBLN, breeds: 1, opens: underworld}
  tower: {name: Tower, challenges: {puzzle: 4, trap: 3}, danger: 15, reward: {gems: 120}, research: 20, artifacts: [CIR, TOM], opens: astral}
  den: {name: Wolf Den, challenges: {combat: 2}, danger: 10, reward: {gold: 300, food: 400}, artifacts: [SBO, CLK], monster: WOLF, breeds: 1}
  shrine: {name: Shrine, challenges: {puzzle: 3}, danger: 5, reward: {gold: 300}, research: 10, artifacts: [CHA], relic: SAI}
  fire_pit: {name: Fire Pit, challenges: {obstacle: 3}, danger: 15, reward: {gems: 80}, artifacts: [SOF], relic: SLA}
  spring: {name: Sacred Spring, challenges: {trap: 3}, danger: 5, reward: {gems: 60}, artifacts: [CHA], relic: SSP}
  grove: {name: Elder Grove, challenges: {guardian: 3}, danger: 5, reward: {wood: 500}, artifacts: [GOD], relic: SRO}
  eyrie: {name: Windy Spire, challenges: {obstacle: 3}, danger: 15, reward: {gems: 60}, artifacts: [WBO], relic: SSM}
  keep: {name: Haunted Keep, challenges: {combat: 5, guardian: 3, trap: 3}, danger: 25, reward: {gold: 1500, mithril: 40}, artifacts: [TRY, BAN, PLA]}
  wreck: {name: Sunken Wreck, ocean: true, challenges: {obstacle: 3, trap: 3}, danger: 15, reward: {gold: 1200, gems: 100}, artifacts: [SPY, MSH], monster: SERP, breeds: 1}
  dragon_lair: {name: Dragon Lair, plane: underworld, challenges: {combat: 7, guardian: 4}, danger: 35, reward: {gold: 3000, gems: 300, mithril: 100}, artifacts: [DRA, SOF], monster: TROLL, breeds: 1}
  chasm: {name: Chasm, plane: underworld, challenges: {obstacle: 4, trap: 4}, danger: 20, reward: {mithril: 80}, artifacts: [MSH, GOM], monster: BORER, breeds: 1, opens: ground}
  sky_temple: {name: Sky Temple, plane: astral, challenges: {puzzle: 6, guardian: 4}, danger: 20, reward: {gems: 400}, research: 60, artifacts: [CRO, TOM], monster: HARPY, breeds: 1, opens: ground}

events:
  eruption: {name: Volcanic Eruption, chance: 3, terrains: [volcanic], peasants: -30, morale: -0.3}
  plague: {name: Plague, chance: 0.5, stopped_by: INF, peasants: -20, morale: -0.2}
  drought: {name: Drought, chance: 1.5, terrains: [plains, grassland, desert], stopped_by: WEL, goods: {food: -150}}
  rats: {name: Rats, chance: 0.7, stopped_by: GRA, goods: {food: -120}}
  fire: {name: Forest Fire, chance: 1.5, terrains: [forest], stopped_by: WEL, peasants: -5, goods: {wood: -150}}
  flood: {name: Flood, chance: 2, terrains: [swamp], stopped_by: MOA, peasants: -10}
  avalanche: {name: Avalanche, chance: 2, terrains: [mountain, arctic, tundra], peasants: -10}
  bandits: {name: Bandits, chance: 0.6, stopped_by: BAR, goods: {gold: -150}}
  heresy: {name: Heresy, chance: 0.5, stopped_by: CHR, morale: -0.3}
  harvest: {name: Bumper Harvest, chance: 1.5, terrains: [plains, grassland, cloud_meadow], goods: {food: 300}}
  seam: {name: Gem Seam, chance: 1.5, terrains: [hills, mountain, caverns, tunnels], goods: {gems: 60}}
  settlers: {name: Settlers, chance: 1, peasants: 15}
  festival: {name: Festival, chance: 1, morale: 0.4}
