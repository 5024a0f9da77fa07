buildings:
  TOW: {name: Town Hall, cost: {gold: 1000, wood: 450, stone: 450}}
  CA1: {name: Castle Level 1, city_only: true, castle: 1, defence: 1}
  CA2: {name: Castle Level 2, city_only: true, castle: 2, needs: [CA1, BKS], cost: {gold: 2000, wood: 300, stone: 800}, defence: 1}
  CA3: {name: Castle Level 3, city_only: true, castle: 3, needs: [CA2], cost: {gold: 4000, wood: 400, stone: 1200, iron: 200}, offence: 1}
  CA4: {name: Castle Level 4, city_only: true, castle: 4, needs: [CA3], cost: {gold: 7000, stone: 1800, iron: 500}}
  CA5: {name: Castle Level 5, city_only: true, castle: 5, needs: [CA4], cost: {gold: 12000, stone: 2500, iron: 800, mithril: 200}, defence: 1}
  BKS: {name: Blacksmith, cost: {gold: 800, wood: 200, stone: 200}, local: {resources: {iron: 20}}}
  CHR: {name: Church, cost: {gold: 1000, wood: 300, stone: 500}, local: {morale: 0.15}, research: 1}
  DOC: {name: Docks, cost: {gold: 500, wood: 100, stone: 50}, coastal: true}
  GRA: {name: Granary, cost: {gold: 300, wood: 300, stone: 200}, local: {resources: {food: 25}}}
  INF: {name: Infirmary, cost: {gold: 500, wood: 200, stone: 200}, local: {births: 1}, heals: 20}
  INN: {name: Inn, cost: {gold: 800, wood: 300, stone: 200}, visitors: {heroes: 15}}
  LIB: {name: Library, cost: {gold: 1800, wood: 200, stone: 500}, research: 6}
  LMI: {name: Lumber Mill, cost: {gold: 600, wood: 600, stone: 50}, local: {resources: {wood: 30}}}
  MAR: {name: Market Place, cost: {gold: 600, wood: 200, stone: 200}, local: {resources: {gold: 15}}, visitors: {caravans: 20}}
  MOA: {name: Moat, cost: {gold: 1300, wood: 200, stone: 300}, defence: 1}
  PAT: {name: Paths, cost: {gold: 500, wood: 50}, paths: 1}
  TAV: {name: Tavern, cost: {gold: 400, wood: 150, stone: 50}, local: {morale: 0.05}, visitors: {mercenaries: 15}}
  WEL: {name: Well, cost: {gold: 600, wood: 200, stone: 200}, local: {resources: {food: 10}, births: 2}}
  ROA: {name: Roads, needs: [PAT], cost: {gold: 900, stone: 400}, paths: 100}
  BAR: {name: Barracks, needs: [BKS], cost: {gold: 1000, wood: 300, stone: 300}, recruits: 10}
  STA: {name: Stables, needs: [BKS], cost: {gold: 900, wood: 400, stone: 100}}
  ARC: {name: Archery Range, needs: [LMI], cost: {gold: 700, wood: 300}}
  WOR: {name: Workshop, needs: [LMI, BKS], cost: {gold: 1200, wood: 400, stone: 200, iron: 100}, local: {resources: {stone: 25}}}
  MIN: {name: Mine, needs: [BKS], cost: {gold: 1400, wood: 400, iron: 100}, local: {resources: {iron: 25, gems: 25, mithril: 25}}}
  WAL: {name: Wall, needs: [MOA], cost: {gold: 1800, stone: 900}, defence: 1}
  TUR: {name: Turrets, needs: [WAL], cost: {gold: 2000, wood: 200, stone: 600, iron: 200}, offence: 1}
  SHY: {name: Shipyard, needs: [DOC, LMI], coastal: true, cost: {gold: 1200, wood: 500, stone: 200}}
  BNK: {name: Bank, city_only: true, needs: [MAR], cost: {gold: 2500, stone: 600, iron: 100}, global: {resources: {gold: 10}}}
  UNI: {name: University, city_only: true, needs: [LIB], cost: {gold: 3000, wood: 300, stone: 700, gems: 50}, research: 12, global: {resources: {food: 5}}}
  ALT: {name: Sacrificial Altar, city_only: true, needs: [LIB], magic: {dark: 1}, cost: {gold: 1200, stone: 300, gems: 50}, research: 25, local: {morale: -0.3}, global: {morale: -0.15}}
  AMW: {name: Anti Magic Wall, city_only: true, needs: [LIB], magic: {sorcery: 1, construct: 1}, cost: {gold: 2000, stone: 500, gems: 150}}
  CAT: {name: Cathedral, city_only: true, race: humans, needs: [CHR], cost: {gold: 2200, wood: 300, stone: 700}, global: {morale: 0.05}}
  RUN: {name: Rune Forge, city_only: true, race: hill_dwarves, needs: [BKS], cost: {gold: 2200, stone: 700, iron: 200}, global: {resources: {iron: 15, gems: 15}}}
  MOO: {name: Moon Glade, city_only: true, race: high_elves, needs: [LMI], cost: {gold: 2200, wood: 800, gems: 50}, research: 5}
  PIT: {name: Breeding Pits, city_only: true, race: orcs, needs: [GRA], cost: {gold: 2200, wood: 500, stone: 400}, global: {births: 1}}
  LAB: {name: Labyrinth, city_only: true, race: minotaurs, needs: [BKS], cost: {gold: 2200, stone: 1000}, defence: 1}
  AVI: {name: Aviary, city_only: true, race: amazons, needs: [LMI], cost: {gold: 2200, wood: 800, stone: 100}, global: {resources: {food: 10}}}
