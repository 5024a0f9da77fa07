game: wizards
version: 1
position:
  turn: 3
  regions:
    '1':
      name: Keswold
      terrain: tundra
      at: [0, 0]
      race: hill_dwarves
    '2':
      name: Penreach
      terrain: grassland
      at: [1, 0]
      race: amazons
    '3':
      name: Harreach
      terrain: arctic
      at: [2, 0]
      race: orcs
    '4':
      name: Gloammere
      terrain: arctic
      at: [3, 0]
      race: hill_dwarves
    '5':
      name: Quarford
      terrain: forest
      at: [4, 0]
      race: amazons
    '6':
      name: Fenwick
      terrain: tundra
      at: [5, 0]
      race: high_elves
    '7':
      name: Pendale
      terrain: forest
      at: [0, 1]
      race: high_elves
    '8':
      name: Ulmoor
      terrain: plains
      at: [1, 1]
      race: amazons
      coastal: true
    '9':
      name: Larkley
      terrain: hills
      at: [2, 1]
      race: minotaurs
      coastal: true
    '10':
      name: Marmarch
      terrain: grassland
      at: [3, 1]
      race: amazons
      coastal: true
    '11':
      name: Ivymere
      terrain: plains
      at: [4, 1]
      race: high_elves
      coastal: true
    '12':
      name: Coldmarch
      terrain: hills
      at: [5, 1]
      race: hill_dwarves
    '13':
      name: Ulhaven
      terrain: mountain
      at: [0, 2]
      race: minotaurs
      coastal: true
    '14':
      name: Rookreach
      terrain: ocean
      at: [1, 2]
    '15':
      name: Norstead
      terrain: ocean
      at: [2, 2]
    '16':
      name: Ashdeep
      terrain: ocean
      at: [3, 2]
    '17':
      name: Thornreach
      terrain: ocean
      at: [4, 2]
    '18':
      name: Ivydeep
      terrain: mountain
      at: [5, 2]
      race: minotaurs
      coastal: true
    '19':
      name: Nordale
      terrain: arctic
      at: [0, 3]
      race: minotaurs
      coastal: true
    '20':
      name: Penholt
      terrain: ocean
      at: [1, 3]
    '21':
      name: Silwick
      terrain: ocean
      at: [2, 3]
    '22':
      name: Eldermarch
      terrain: ocean
      at: [3, 3]
    '23':
      name: Ulwold
      terrain: ocean
      at: [4, 3]
    '24':
      name: Elderfell
      terrain: tundra
      at: [5, 3]
      race: orcs
      coastal: true
    '25':
      name: Nordeep
      terrain: hills
      at: [0, 4]
      race: humans
    '26':
      name: Wynstead
      terrain: plains
      at: [1, 4]
      race: high_elves
      coastal: true
    '27':
      name: Norholt
      terrain: grassland
      at: [2, 4]
      race: hill_dwarves
      coastal: true
    '28':
      name: Dungard
      terrain: grassland
      at: [3, 4]
      race: minotaurs
      coastal: true
    '29':
      name: Larkwick
      terrain: plains
      at: [4, 4]
      race: hill_dwarves
      coastal: true
    '30':
      name: Wynford
      terrain: forest
      at: [5, 4]
      race: minotaurs
    '31':
      name: Thorndeep
      terrain: tundra
      at: [0, 5]
      race: humans
    '32':
      name: Ashhaven
      terrain: forest
      at: [1, 5]
      race: high_elves
    '33':
      name: Silford
      terrain: mountain
      at: [2, 5]
      race: hill_dwarves
    '34':
      name: Ivyholt
      terrain: arctic
      at: [3, 5]
      race: humans
    '35':
      name: Oakwold
      terrain: hills
      at: [4, 5]
      race: orcs
    '36':
      name: Wynwold
      terrain: mountain
      at: [5, 5]
      race: humans
    '37':
      name: Coldmere
      terrain: cloud_meadow
      at: [0, 0]
      plane: astral
      race: sylphs
    '38':
      name: Ivyford
      terrain: cloud_meadow
      at: [1, 0]
      plane: astral
      race: sylphs
    '39':
      name: Dunford
      terrain: crystal_forest
      at: [2, 0]
      plane: astral
      race: sylphs
    '40':
      name: Silreach
      terrain: cloud_meadow
      at: [0, 1]
      plane: astral
      race: sylphs
    '41':
      name: Thornwick
      terrain: crystal_forest
      at: [1, 1]
      plane: astral
      race: sylphs
    '42':
      name: Fencombe
      terrain: cloud_meadow
      at: [2, 1]
      plane: astral
      race: sylphs
    '43':
      name: Penmarch
      terrain: cloud_meadow
      at: [0, 2]
      plane: astral
      race: sylphs
    '44':
      name: Ulley
      terrain: cloud_meadow
      at: [1, 2]
      plane: astral
      race: sylphs
    '45':
      name: Gloamcombe
      terrain: crystal_forest
      at: [2, 2]
      plane: astral
      race: sylphs
    '46':
      name: Thornford
      terrain: tunnels
      at: [0, 0]
      plane: underworld
      race: dark_elves
    '47':
      name: Ulcombe
      terrain: tunnels
      at: [1, 0]
      plane: underworld
      race: dark_elves
    '48':
      name: Kesmarch
      terrain: tunnels
      at: [2, 0]
      plane: underworld
      race: dark_elves
    '49':
      name: Rookwick
      terrain: tunnels
      at: [0, 1]
      plane: underworld
      race: dark_elves
    '50':
      name: Fendale
      terrain: caverns
      at: [1, 1]
      plane: underworld
      race: dark_elves
    '51':
      name: Dunfell
      terrain: tunnels
      at: [2, 1]
      plane: underworld
      race: dark_elves
    '52':
      name: Penfell
      terrain: tunnels
      at: [0, 2]
      plane: underworld
      race: dark_elves
    '53':
      name: Brammoor
      terrain: caverns
      at: [1, 2]
      plane: underworld
      race: dark_elves
    '54':
      name: Eldergard
      terrain: tunnels
      at: [2, 2]
      plane: underworld
      race: dark_elves
  shires:
    1,1:
      resources: {food: 3, wood: 1, iron: 2}
      peasants: 41
      morale: 2.2
    1,2:
      resources: {food: 3, wood: 3, iron: 1}
      peasants: 45
      morale: 2.2
    1,3:
      resources: {food: 3, wood: 2, iron: 3}
      peasants: 42
      morale: 2.2
    1,4:
      resources: {food: 3, wood: 1, iron: 3}
      peasants: 42
      morale: 2.2
      place: {kind: keep}
    1,5:
      resources: {food: 2, wood: 1, iron: 1}
      peasants: 36
      morale: 2.2
      place: {kind: shrine}
      exits: ['46,5']
    2,1:
      resources: {food: 4, wood: 2}
      peasants: 63
      morale: 2.2
      place: {kind: eyrie}
    2,2:
      resources: {food: 3, wood: 2}
      peasants: 72
      morale: 2.2
      place: {kind: spring}
    2,3:
      resources: {food: 4, wood: 2}
      peasants: 86
      owner: Ada
      morale: 2.2
      units:
        Ada: {AMTRI: 1}
    2,4:
      resources: {food: 4, wood: 3}
      peasants: 93
      owner: Ada
      morale: 2.2
      units:
        Ada: {AMTRI: 1}
    2,5:
      resources: {food: 4, wood: 1}
      peasants: 67
      morale: 2.2
    3,1:
      resources: {food: 1, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    3,2:
      resources: {food: 2, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    3,3:
      resources: {food: 3, wood: 1, stone: 3, gems: 2}
      peasants: 27
      morale: 2.2
    3,4:
      resources: {food: 2, wood: 1, stone: 3, gems: 1}
      peasants: 31
      morale: 2.2
      place: {kind: cave, monsters: 2}
    3,5:
      resources: {food: 1, wood: 1, stone: 1, gems: 2}
      peasants: 32
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    4,1:
      resources: {food: 1, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    4,2:
      resources: {food: 2, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    4,3:
      resources: {food: 3, wood: 1, stone: 3, gems: 2}
      peasants: 27
      morale: 2.2
    4,4:
      resources: {food: 2, wood: 1, stone: 3, gems: 1}
      peasants: 31
      morale: 2.2
      place: {kind: cave, monsters: 2}
    4,5:
      resources: {food: 1, wood: 1, stone: 1, gems: 2}
      peasants: 32
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    5,1:
      resources: {food: 2, wood: 4}
      peasants: 44
      morale: 2.2
    5,2:
      resources: {food: 3, wood: 3}
      peasants: 61
      morale: 2.2
    5,3:
      resources: {food: 3, wood: 3}
      peasants: 51
      owner: Belisande
      morale: 2.2
      place: {kind: grove}
      units:
        Belisande: {HEMIL: 1}
    5,4:
      resources: {food: 2, wood: 3}
      peasants: 61
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    5,5:
      resources: {food: 3, wood: 4}
      peasants: 62
      morale: 2.2
    6,1:
      resources: {food: 3, wood: 1, iron: 2}
      peasants: 41
      morale: 2.2
    6,2:
      resources: {food: 3, wood: 3, iron: 1}
      peasants: 45
      morale: 2.2
    6,3:
      resources: {food: 3, wood: 2, iron: 3}
      peasants: 42
      morale: 2.2
    6,4:
      resources: {food: 3, wood: 1, iron: 3}
      peasants: 42
      morale: 2.2
      place: {kind: keep}
    6,5:
      resources: {food: 2, wood: 1, iron: 1}
      peasants: 36
      morale: 2.2
      place: {kind: shrine}
      exits: ['48,5']
    7,1:
      resources: {food: 2, wood: 4}
      peasants: 44
      morale: 2.2
    7,2:
      resources: {food: 3, wood: 3}
      peasants: 61
      morale: 2.2
    7,3:
      resources: {food: 3, wood: 3}
      peasants: 51
      owner: Ada
      morale: 2.2
      place: {kind: grove}
      units:
        Ada: {AMTRI: 1}
    7,4:
      resources: {food: 2, wood: 3}
      peasants: 58
      morale: 2.2
    7,5:
      resources: {food: 3, wood: 4}
      peasants: 62
      morale: 2.2
    8,1:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 68
      owner: Ada
      morale: 2.45
      feed: 3
      units:
        Ada: {AMTRI: 17}
    8,2:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 68
      owner: Ada
      morale: 2.45
      feed: 3
      default: stone
      place: {kind: ruins}
      units:
        Ada: {AMTRI: 11}
    8,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 73
      owner: Ada
      morale: 2.45
      feed: 3
      default: stone
      units:
        Ada: {AMTRI: 3}
    8,4:
      resources: {food: 5, wood: 2, stone: 1}
      peasants: 96
      owner: Ada
      morale: 2.45
      feed: 3
      units:
        Ada: {AMTRI: 3}
    8,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Ada
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Ada: {AMTRI: 12}
    9,1:
      resources: {food: 3, stone: 4, iron: 1, gems: 1}
      peasants: 47
      morale: 2.2
    9,2:
      resources: {food: 1, stone: 4, iron: 2, gems: 1}
      peasants: 65
      morale: 2.2
      place: {kind: den, monsters: 2}
    9,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 44
      morale: 2.2
    9,4:
      resources: {food: 1, stone: 3, iron: 3, gems: 1}
      peasants: 61
      owner: Ada
      morale: 2.2
      units:
        Ada: {AMTRI: 1}
    9,5:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    10,1:
      resources: {food: 4, wood: 2}
      peasants: 63
      morale: 2.2
      place: {kind: eyrie}
    10,2:
      resources: {food: 3, wood: 2}
      peasants: 72
      morale: 2.2
      place: {kind: spring}
    10,3:
      resources: {food: 4, wood: 2}
      peasants: 86
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    10,4:
      resources: {food: 4, wood: 3}
      peasants: 88
      morale: 2.2
    10,5:
      resources: {food: 4, wood: 1}
      peasants: 67
      morale: 2.2
    11,1:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 68
      owner: Belisande
      morale: 2.45
      feed: 3
      units:
        Belisande: {HEMIL: 11}
    11,2:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 68
      owner: Belisande
      morale: 2.45
      feed: 3
      place: {kind: ruins}
      units:
        Belisande: {HEMIL: 9}
    11,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 73
      owner: Belisande
      morale: 2.45
      feed: 3
      units:
        Belisande: {HEMIL: 3}
    11,4:
      resources: {food: 5, wood: 2, stone: 1}
      peasants: 96
      owner: Belisande
      morale: 2.45
      feed: 3
      units:
        Belisande: {HEMIL: 3}
    11,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Belisande
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Belisande: {HEMIL: 20}
    12,1:
      resources: {food: 3, stone: 4, iron: 1, gems: 1}
      peasants: 47
      morale: 2.2
    12,2:
      resources: {food: 1, stone: 4, iron: 2, gems: 1}
      peasants: 65
      morale: 2.2
      place: {kind: den, monsters: 2}
    12,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 44
      morale: 2.2
    12,4:
      resources: {food: 1, stone: 3, iron: 3, gems: 1}
      peasants: 61
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    12,5:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    13,1:
      resources: {food: 2, stone: 3, iron: 3, gems: 2, mithril: 2}
      peasants: 37
      morale: 2.2
      place: {kind: tower}
    13,2:
      resources: {food: 1, stone: 5, iron: 5, gems: 2, mithril: 1}
      peasants: 44
      morale: 2.2
    13,3:
      resources: {food: 1, stone: 3, iron: 3, gems: 2, mithril: 1}
      peasants: 43
      morale: 2.2
      place: {kind: fire_pit}
    13,4:
      resources: {food: 1, stone: 3, iron: 4, gems: 1, mithril: 1}
      peasants: 48
      morale: 2.2
    13,5:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
    14,1:
      resources: {food: 4}
      morale: 2.2
    14,2:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    14,3:
      resources: {food: 4}
      morale: 2.2
    14,4:
      resources: {food: 4}
      morale: 2.2
    14,5:
      resources: {food: 2}
      morale: 2.2
    15,1:
      resources: {food: 3}
      morale: 2.2
    15,2:
      resources: {food: 3}
      morale: 2.2
    15,3:
      resources: {food: 2}
      morale: 2.2
    15,4:
      resources: {food: 3}
      morale: 2.2
    15,5:
      resources: {food: 2}
      morale: 2.2
    16,1:
      resources: {food: 3}
      morale: 2.2
    16,2:
      resources: {food: 3}
      morale: 2.2
    16,3:
      resources: {food: 2}
      morale: 2.2
    16,4:
      resources: {food: 3}
      morale: 2.2
    16,5:
      resources: {food: 2}
      morale: 2.2
    17,1:
      resources: {food: 4}
      morale: 2.2
    17,2:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    17,3:
      resources: {food: 4}
      morale: 2.2
    17,4:
      resources: {food: 4}
      morale: 2.2
    17,5:
      resources: {food: 2}
      morale: 2.2
    18,1:
      resources: {food: 2, stone: 3, iron: 3, gems: 2, mithril: 2}
      peasants: 37
      morale: 2.2
      place: {kind: tower}
    18,2:
      resources: {food: 1, stone: 5, iron: 5, gems: 2, mithril: 1}
      peasants: 44
      morale: 2.2
    18,3:
      resources: {food: 1, stone: 3, iron: 3, gems: 2, mithril: 1}
      peasants: 43
      morale: 2.2
      place: {kind: fire_pit}
    18,4:
      resources: {food: 1, stone: 3, iron: 4, gems: 1, mithril: 1}
      peasants: 48
      morale: 2.2
    18,5:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
    19,1:
      resources: {food: 1, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    19,2:
      resources: {food: 2, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    19,3:
      resources: {food: 3, wood: 1, stone: 3, gems: 2}
      peasants: 27
      morale: 2.2
    19,4:
      resources: {food: 2, wood: 1, stone: 3, gems: 1}
      peasants: 31
      morale: 2.2
      place: {kind: cave, monsters: 2}
    19,5:
      resources: {food: 1, wood: 1, stone: 1, gems: 2}
      peasants: 32
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    20,1:
      resources: {food: 4}
      morale: 2.2
    20,2:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    20,3:
      resources: {food: 4}
      morale: 2.2
    20,4:
      resources: {food: 4}
      morale: 2.2
    20,5:
      resources: {food: 2}
      morale: 2.2
    21,1:
      resources: {food: 3}
      morale: 2.2
    21,2:
      resources: {food: 3}
      morale: 2.2
    21,3:
      resources: {food: 2}
      morale: 2.2
    21,4:
      resources: {food: 3}
      morale: 2.2
    21,5:
      resources: {food: 2}
      morale: 2.2
    22,1:
      resources: {food: 3}
      morale: 2.2
    22,2:
      resources: {food: 3}
      morale: 2.2
    22,3:
      resources: {food: 2}
      morale: 2.2
    22,4:
      resources: {food: 3}
      morale: 2.2
    22,5:
      resources: {food: 2}
      morale: 2.2
    23,1:
      resources: {food: 4}
      morale: 2.2
    23,2:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    23,3:
      resources: {food: 4}
      morale: 2.2
    23,4:
      resources: {food: 4}
      morale: 2.2
    23,5:
      resources: {food: 2}
      morale: 2.2
    24,1:
      resources: {food: 3, wood: 1, iron: 2}
      peasants: 41
      morale: 2.2
    24,2:
      resources: {food: 3, wood: 3, iron: 1}
      peasants: 45
      morale: 2.2
    24,3:
      resources: {food: 3, wood: 2, iron: 3}
      peasants: 42
      morale: 2.2
    24,4:
      resources: {food: 3, wood: 1, iron: 3}
      peasants: 42
      morale: 2.2
      place: {kind: keep}
    24,5:
      resources: {food: 2, wood: 1, iron: 1}
      peasants: 36
      morale: 2.2
      place: {kind: shrine}
    25,1:
      resources: {food: 3, stone: 4, iron: 1, gems: 1}
      peasants: 47
      morale: 2.2
    25,2:
      resources: {food: 1, stone: 4, iron: 2, gems: 1}
      peasants: 69
      owner: Bo
      morale: 2.2
      place: {kind: den, monsters: 2}
      units:
        Bo: {HEMIL: 1}
    25,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 47
      owner: Bo
      morale: 2.2
      units:
        Bo: {HEMIL: 1}
    25,4:
      resources: {food: 1, stone: 3, iron: 3, gems: 1}
      peasants: 58
      morale: 2.2
    25,5:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    26,1:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 68
      owner: Bo
      morale: 2.45
      feed: 3
      units:
        Bo: {HEMIL: 5}
    26,2:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 68
      owner: Bo
      morale: 2.45
      feed: 3
      place: {kind: ruins}
      units:
        Bo: {HEMIL: 5}
    26,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 73
      owner: Bo
      morale: 2.45
      feed: 3
      units:
        Bo: {HEMIL: 9}
    26,4:
      resources: {food: 5, wood: 2, stone: 1}
      peasants: 96
      owner: Bo
      morale: 2.45
      feed: 3
      units:
        Bo: {HEMIL: 7}
    26,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Bo
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Bo: {HEMIL: 20}
    27,1:
      resources: {food: 4, wood: 2}
      peasants: 67
      owner: Bo
      morale: 2.2
      place: {kind: eyrie}
      units:
        Bo: {HEMIL: 1}
    27,2:
      resources: {food: 3, wood: 2}
      peasants: 72
      morale: 2.2
      place: {kind: spring}
    27,3:
      resources: {food: 4, wood: 2}
      peasants: 81
      morale: 2.2
    27,4:
      resources: {food: 4, wood: 3}
      peasants: 93
      owner: Bo
      morale: 2.2
      units:
        Bo: {HEMIL: 1}
    27,5:
      resources: {food: 4, wood: 1}
      peasants: 67
      morale: 2.2
    28,1:
      resources: {food: 4, wood: 2}
      peasants: 63
      morale: 2.2
      place: {kind: eyrie}
    28,2:
      resources: {food: 3, wood: 2}
      peasants: 72
      morale: 2.2
      place: {kind: spring}
    28,3:
      resources: {food: 4, wood: 2}
      peasants: 81
      morale: 2.2
    28,4:
      resources: {food: 4, wood: 3}
      peasants: 88
      morale: 2.2
    28,5:
      resources: {food: 4, wood: 1}
      peasants: 67
      morale: 2.2
    29,1:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 58
      morale: 2.2
    29,2:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 58
      morale: 2.2
      place: {kind: ruins}
    29,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 62
      morale: 2.2
    29,4:
      resources: {food: 5, wood: 2, stone: 1}
      peasants: 82
      morale: 2.2
    29,5:
      resources: {food: 5, wood: 1, stone: 2}
      peasants: 70
      morale: 2.2
    30,1:
      resources: {food: 2, wood: 4}
      peasants: 44
      morale: 2.2
    30,2:
      resources: {food: 3, wood: 3}
      peasants: 61
      morale: 2.2
    30,3:
      resources: {food: 3, wood: 3}
      peasants: 48
      morale: 2.2
      place: {kind: grove}
    30,4:
      resources: {food: 2, wood: 3}
      peasants: 58
      morale: 2.2
    30,5:
      resources: {food: 3, wood: 4}
      peasants: 62
      morale: 2.2
    31,1:
      resources: {food: 3, wood: 1, iron: 2}
      peasants: 41
      morale: 2.2
    31,2:
      resources: {food: 3, wood: 3, iron: 1}
      peasants: 45
      morale: 2.2
    31,3:
      resources: {food: 3, wood: 2, iron: 3}
      peasants: 42
      morale: 2.2
    31,4:
      resources: {food: 3, wood: 1, iron: 3}
      peasants: 42
      morale: 2.2
      place: {kind: keep}
    31,5:
      resources: {food: 2, wood: 1, iron: 1}
      peasants: 36
      morale: 2.2
      place: {kind: shrine}
      exits: ['52,5']
    32,1:
      resources: {food: 2, wood: 4}
      peasants: 44
      morale: 2.2
    32,2:
      resources: {food: 3, wood: 3}
      peasants: 61
      morale: 2.2
    32,3:
      resources: {food: 3, wood: 3}
      peasants: 48
      morale: 2.2
      place: {kind: grove}
    32,4:
      resources: {food: 2, wood: 3}
      peasants: 58
      morale: 2.2
    32,5:
      resources: {food: 3, wood: 4}
      peasants: 62
      morale: 2.2
    33,1:
      resources: {food: 2, stone: 3, iron: 3, gems: 2, mithril: 2}
      peasants: 37
      morale: 2.2
      place: {kind: tower}
    33,2:
      resources: {food: 1, stone: 5, iron: 5, gems: 2, mithril: 1}
      peasants: 44
      morale: 2.2
    33,3:
      resources: {food: 1, stone: 3, iron: 3, gems: 2, mithril: 1}
      peasants: 43
      morale: 2.2
      place: {kind: fire_pit}
    33,4:
      resources: {food: 1, stone: 3, iron: 4, gems: 1, mithril: 1}
      peasants: 48
      morale: 2.2
    33,5:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
    34,1:
      resources: {food: 1, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    34,2:
      resources: {food: 2, wood: 2, stone: 1, gems: 1}
      peasants: 28
      morale: 2.2
    34,3:
      resources: {food: 3, wood: 1, stone: 3, gems: 2}
      peasants: 27
      morale: 2.2
    34,4:
      resources: {food: 2, wood: 1, stone: 3, gems: 1}
      peasants: 31
      morale: 2.2
      place: {kind: cave, monsters: 2}
    34,5:
      resources: {food: 1, wood: 1, stone: 1, gems: 2}
      peasants: 32
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    35,1:
      resources: {food: 3, stone: 4, iron: 1, gems: 1}
      peasants: 47
      morale: 2.2
    35,2:
      resources: {food: 1, stone: 4, iron: 2, gems: 1}
      peasants: 65
      morale: 2.2
      place: {kind: den, monsters: 2}
    35,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 44
      morale: 2.2
    35,4:
      resources: {food: 1, stone: 3, iron: 3, gems: 1}
      peasants: 58
      morale: 2.2
    35,5:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    36,1:
      resources: {food: 2, stone: 3, iron: 3, gems: 2, mithril: 2}
      peasants: 37
      morale: 2.2
      place: {kind: tower}
    36,2:
      resources: {food: 1, stone: 5, iron: 5, gems: 2, mithril: 1}
      peasants: 44
      morale: 2.2
    36,3:
      resources: {food: 1, stone: 3, iron: 3, gems: 2, mithril: 1}
      peasants: 43
      morale: 2.2
      place: {kind: fire_pit}
    36,4:
      resources: {food: 1, stone: 3, iron: 4, gems: 1, mithril: 1}
      peasants: 48
      morale: 2.2
    36,5:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
      exits: ['54,5']
    37,1:
      resources: {food: 4, gems: 3}
      peasants: 52
      morale: 2.2
    37,2:
      resources: {food: 3, gems: 2}
      peasants: 56
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    37,3:
      resources: {food: 4, gems: 2}
      peasants: 56
      morale: 2.2
    37,4:
      resources: {food: 4, gems: 1}
      peasants: 58
      morale: 2.2
    37,5:
      resources: {food: 4, gems: 3}
      peasants: 51
      morale: 2.2
    38,1:
      resources: {food: 5, gems: 2}
      peasants: 64
      morale: 2.2
    38,2:
      resources: {food: 4, gems: 1}
      peasants: 55
      morale: 2.2
    38,3:
      resources: {food: 3, gems: 1}
      peasants: 60
      morale: 2.2
    38,4:
      resources: {food: 5, gems: 2}
      peasants: 66
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    38,5:
      resources: {food: 5, gems: 2}
      peasants: 47
      morale: 2.2
    39,1:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 51
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    39,2:
      resources: {food: 3, wood: 3, gems: 4}
      peasants: 43
      morale: 2.2
    39,3:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 51
      morale: 2.2
    39,4:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 37
      morale: 2.2
    39,5:
      resources: {food: 1, wood: 2, gems: 3}
      peasants: 45
      morale: 2.2
    40,1:
      resources: {food: 4, gems: 2}
      peasants: 53
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    40,2:
      resources: {food: 5, gems: 3}
      peasants: 46
      morale: 2.2
    40,3:
      resources: {food: 3, gems: 2}
      peasants: 61
      morale: 2.2
    40,4:
      resources: {food: 5, gems: 2}
      peasants: 54
      morale: 2.2
    40,5:
      resources: {food: 5, gems: 1}
      peasants: 48
      morale: 2.2
    41,1:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 37
      morale: 2.2
    41,2:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 49
      morale: 2.2
    41,3:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 41
      morale: 2.2
    41,4:
      resources: {food: 3, wood: 4, gems: 3}
      peasants: 54
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    41,5:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 45
      morale: 2.2
    42,1:
      resources: {food: 4, gems: 3}
      peasants: 54
      morale: 2.2
    42,2:
      resources: {food: 5, gems: 2}
      peasants: 50
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    42,3:
      resources: {food: 5, gems: 1}
      peasants: 55
      morale: 2.2
    42,4:
      resources: {food: 4, gems: 3}
      peasants: 57
      morale: 2.2
    42,5:
      resources: {food: 5, gems: 2}
      peasants: 48
      morale: 2.2
    43,1:
      resources: {food: 4, gems: 3}
      peasants: 45
      morale: 2.2
    43,2:
      resources: {food: 4, gems: 2}
      peasants: 63
      morale: 2.2
    43,3:
      resources: {food: 5, gems: 3}
      peasants: 54
      morale: 2.2
    43,4:
      resources: {food: 4, gems: 3}
      peasants: 51
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    43,5:
      resources: {food: 4, gems: 2}
      peasants: 60
      morale: 2.2
    44,1:
      resources: {food: 5, gems: 3}
      peasants: 52
      morale: 2.2
    44,2:
      resources: {food: 4, gems: 1}
      peasants: 54
      morale: 2.2
    44,3:
      resources: {food: 3, gems: 2}
      peasants: 44
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    44,4:
      resources: {food: 4, gems: 3}
      peasants: 59
      morale: 2.2
    44,5:
      resources: {food: 3, gems: 2}
      peasants: 51
      morale: 2.2
    45,1:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 36
      morale: 2.2
    45,2:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 36
      morale: 2.2
    45,3:
      resources: {food: 1, wood: 3, gems: 5}
      peasants: 41
      morale: 2.2
    45,4:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 44
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    45,5:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 46
      morale: 2.2
    46,1:
      resources: {food: 2, iron: 5, mithril: 4}
      peasants: 47
      morale: 2.2
    46,2:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 35
      morale: 2.2
    46,3:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 43
      morale: 2.2
    46,4:
      resources: {food: 2, iron: 4, mithril: 4}
      peasants: 47
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    46,5:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 32
      morale: 2.2
      exits: ['1,5']
    47,1:
      resources: {food: 1, iron: 5, mithril: 4}
      peasants: 45
      morale: 2.2
    47,2:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 41
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    47,3:
      resources: {food: 1, iron: 5, mithril: 2}
      peasants: 36
      morale: 2.2
    47,4:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 42
      morale: 2.2
    47,5:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 40
      morale: 2.2
    48,1:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 43
      morale: 2.2
    48,2:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 33
      morale: 2.2
    48,3:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 38
      morale: 2.2
    48,4:
      resources: {food: 2, iron: 3, mithril: 2}
      peasants: 42
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    48,5:
      resources: {food: 1, iron: 4, mithril: 2}
      peasants: 40
      morale: 2.2
      exits: ['6,5']
    49,1:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 42
      morale: 2.2
    49,2:
      resources: {food: 1, iron: 3, mithril: 4}
      peasants: 37
      morale: 2.2
      place: {kind: chasm, monsters: 2}
    49,3:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 40
      morale: 2.2
    49,4:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 33
      morale: 2.2
    49,5:
      resources: {food: 1, iron: 5, mithril: 2}
      peasants: 35
      morale: 2.2
    50,1:
      resources: {food: 3, stone: 3, gems: 3, mithril: 2}
      peasants: 52
      morale: 2.2
    50,2:
      resources: {food: 3, stone: 3, gems: 2, mithril: 1}
      peasants: 42
      morale: 2.2
    50,3:
      resources: {food: 2, stone: 4, gems: 3, mithril: 1}
      peasants: 47
      morale: 2.2
    50,4:
      resources: {food: 2, stone: 4, gems: 4, mithril: 2}
      peasants: 46
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    50,5:
      resources: {food: 2, stone: 3, gems: 2, mithril: 1}
      peasants: 44
      morale: 2.2
    51,1:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 37
      morale: 2.2
    51,2:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 32
      morale: 2.2
    51,3:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 47
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    51,4:
      resources: {food: 2, iron: 4, mithril: 2}
      peasants: 38
      morale: 2.2
    51,5:
      resources: {food: 1, iron: 5, mithril: 4}
      peasants: 38
      morale: 2.2
    52,1:
      resources: {food: 1, iron: 4, mithril: 2}
      peasants: 38
      morale: 2.2
    52,2:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 41
      morale: 2.2
    52,3:
      resources: {food: 1, iron: 4, mithril: 2}
      peasants: 32
      morale: 2.2
      place: {kind: chasm, monsters: 2}
    52,4:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 44
      morale: 2.2
    52,5:
      resources: {food: 2, iron: 4, mithril: 4}
      peasants: 39
      morale: 2.2
      exits: ['31,5']
    53,1:
      resources: {food: 2, stone: 5, gems: 3, mithril: 1}
      peasants: 52
      morale: 2.2
    53,2:
      resources: {food: 2, stone: 5, gems: 2, mithril: 1}
      peasants: 47
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    53,3:
      resources: {food: 3, stone: 4, gems: 4, mithril: 1}
      peasants: 54
      morale: 2.2
    53,4:
      resources: {food: 3, stone: 4, gems: 3, mithril: 2}
      peasants: 57
      morale: 2.2
    53,5:
      resources: {food: 1, stone: 5, gems: 3, mithril: 1}
      peasants: 49
      morale: 2.2
    54,1:
      resources: {food: 2, iron: 4, mithril: 2}
      peasants: 38
      morale: 2.2
    54,2:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 47
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    54,3:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 33
      morale: 2.2
    54,4:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 46
      morale: 2.2
    54,5:
      resources: {food: 1, iron: 3, mithril: 2}
      peasants: 36
      morale: 2.2
      exits: ['36,5']
  wizards:
    Ada:
      number: 1
      name: Ada
      colour: '#d13b2a'
      race: amazons
      city: 8,5
      stock: {gold: 2425, food: 939, wood: 1300, stone: 857, iron: 300, gems: 100, mithril: 0}
      points: 16
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers: {}
      settings: {}
      ratings: {military: 250, magic: 34, economic: 114, political: 9, empire: 118}
      ranks: {military: 2, magic: 2, economic: 1, political: 1, empire: 2}
      charted: [2, 7, 8, 9, 14, 15]
      allies: []
    Belisande:
      number: 2
      name: Belisande
      colour: '#1f5fd0'
      race: high_elves
      city: 11,5
      stock: {gold: 1895, food: 1391, wood: 1300, stone: 730, iron: 300, gems: 100, mithril: 0}
      points: 16
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers: {}
      settings: {}
      ratings: {military: 250, magic: 34, economic: 111, political: 9, empire: 116}
      ranks: {military: 2, magic: 2, economic: 3, political: 1, empire: 3}
      charted: [5, 10, 11, 12, 16, 17]
      allies: []
    Bo:
      number: 3
      name: Bo
      colour: '#e0a800'
      race: high_elves
      city: 26,5
      stock: {gold: 1263, food: 1487, wood: 1300, stone: 730, iron: 300, gems: 160, mithril: 0}
      points: 20
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers: {}
      settings: {}
      ratings: {military: 318, magic: 35, economic: 113, political: 9, empire: 128}
      ranks: {military: 1, magic: 1, economic: 2, political: 1, empire: 1}
      charted: [20, 21, 25, 26, 27]
      allies: []
  heroes:
    '1':
      owner: Bo
      name: Una
      kind: mage
      at: 26,5
      attributes: {offence: 2, defence: 2, intelligence: 9, stealth: 3, awareness: 4, dexterity: 5, leadership: 3, spellcraft: 7}
      army: {PIKE: 4}
  next_hero: 2
orders:
  Ada: ['SHIRE 8,3: MOVE 2 "Amazons Tribesmen" 8,2', 'SHIRE 8,4: MOVE 2 "Amazons Tribesmen" 8,1', 'SHIRE 8,2: MOVE 6 "Amazons
      Tribesmen" 2,3', 'SHIRE 8,2: ATTACK 4 "Amazons Tribesmen" 9,1', 'SHIRE 9,1: CONTROL YES', 'SHIRE 8,1: MOVE 8 "Amazons
      Tribesmen" 2,4', 'SHIRE 8,1: ATTACK 4 "Amazons Tribesmen" 7,2', 'SHIRE 7,2: CONTROL YES', 'SHIRE 8,1: MOVE 4 "Amazons
      Tribesmen" 8,4', 'SHIRE 8,5: BUILD "Market Place" Wood 200', 'SHIRE 8,5: BUILD "Market Place" Stone 141', 'SHIRE 8,5:
      RECRUIT 18 "Amazons Tribesmen"', 'SHIRE 8,5: PRODUCE Gems', 'SHIRE 8,2: PRODUCE Food', 'SHIRE 8,3: PRODUCE Food', 'SHIRE
      9,4: PRODUCE Stone', 'SHIRE 8,5: FEED 3', 'SHIRE 8,5: TAX Medium', 'SHIRE 2,3: FEED 2', 'SHIRE 2,4: FEED 2', 'SHIRE
      7,3: FEED 3', 'SHIRE 8,1: FEED 2', 'SHIRE 8,1: TAX Medium', 'SHIRE 8,2: FEED 2', 'SHIRE 8,2: TAX Medium', 'SHIRE 8,3:
      FEED 2', 'SHIRE 8,3: TAX Medium', 'SHIRE 8,4: FEED 2', 'SHIRE 8,4: TAX Medium', 'SHIRE 9,4: FEED 2']
