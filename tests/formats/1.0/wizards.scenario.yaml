game: wizards
version: 1
position:
  turn: 3
  regions:
    '1':
      name: Quarholt
      terrain: mountain
      at: [0, 0]
      race: high_elves
    '2':
      name: Fendale
      terrain: hills
      at: [1, 0]
      race: humans
    '3':
      name: Kesmoor
      terrain: desert
      at: [2, 0]
      race: humans
    '4':
      name: Thornreach
      terrain: swamp
      at: [3, 0]
      race: hill_dwarves
    '5':
      name: Ashgard
      terrain: hills
      at: [4, 0]
      race: high_elves
    '6':
      name: Larkwick
      terrain: desert
      at: [5, 0]
      race: hill_dwarves
    '7':
      name: Thornstead
      terrain: plains
      at: [0, 1]
      race: minotaurs
    '8':
      name: Gloammarch
      terrain: grassland
      at: [1, 1]
      race: high_elves
      coastal: true
    '9':
      name: Ivymarch
      terrain: forest
      at: [2, 1]
      race: high_elves
      coastal: true
    '10':
      name: Silford
      terrain: forest
      at: [3, 1]
      race: high_elves
      coastal: true
    '11':
      name: Coldhaven
      terrain: grassland
      at: [4, 1]
      race: hill_dwarves
      coastal: true
    '12':
      name: Hardale
      terrain: plains
      at: [5, 1]
      race: high_elves
    '13':
      name: Coldcombe
      terrain: swamp
      at: [0, 2]
      race: hill_dwarves
      coastal: true
    '14':
      name: Thornford
      terrain: ocean
      at: [1, 2]
    '15':
      name: Marwick
      terrain: ocean
      at: [2, 2]
    '16':
      name: Elderholt
      terrain: ocean
      at: [3, 2]
    '17':
      name: Colddale
      terrain: ocean
      at: [4, 2]
    '18':
      name: Oakmarch
      terrain: mountain
      at: [5, 2]
      race: high_elves
      coastal: true
    '19':
      name: Larkreach
      terrain: swamp
      at: [0, 3]
      race: amazons
      coastal: true
    '20':
      name: Ivywick
      terrain: ocean
      at: [1, 3]
    '21':
      name: Wyngard
      terrain: ocean
      at: [2, 3]
    '22':
      name: Wyncombe
      terrain: ocean
      at: [3, 3]
    '23':
      name: Wynwick
      terrain: ocean
      at: [4, 3]
    '24':
      name: Coldmarch
      terrain: swamp
      at: [5, 3]
      race: humans
      coastal: true
    '25':
      name: Fenmarch
      terrain: plains
      at: [0, 4]
      race: minotaurs
    '26':
      name: Silwold
      terrain: grassland
      at: [1, 4]
      race: hill_dwarves
      coastal: true
    '27':
      name: Gloamholt
      terrain: hills
      at: [2, 4]
      race: humans
      coastal: true
    '28':
      name: Harford
      terrain: forest
      at: [3, 4]
      race: humans
      coastal: true
    '29':
      name: Wynmere
      terrain: grassland
      at: [4, 4]
      race: amazons
      coastal: true
    '30':
      name: Ashstead
      terrain: hills
      at: [5, 4]
      race: humans
    '31':
      name: Dundeep
      terrain: desert
      at: [0, 5]
      race: amazons
    '32':
      name: Marcombe
      terrain: forest
      at: [1, 5]
      race: orcs
    '33':
      name: Penwick
      terrain: mountain
      at: [2, 5]
      race: orcs
    '34':
      name: Coldwold
      terrain: desert
      at: [3, 5]
      race: amazons
    '35':
      name: Ashreach
      terrain: plains
      at: [4, 5]
      race: humans
    '36':
      name: Ivyfell
      terrain: mountain
      at: [5, 5]
      race: minotaurs
    '37':
      name: Ulfell
      terrain: cloud_meadow
      at: [0, 0]
      plane: astral
      race: sylphs
    '38':
      name: Bramwick
      terrain: crystal_forest
      at: [1, 0]
      plane: astral
      race: sylphs
    '39':
      name: Fenmere
      terrain: cloud_meadow
      at: [2, 0]
      plane: astral
      race: sylphs
    '40':
      name: Kesford
      terrain: cloud_meadow
      at: [0, 1]
      plane: astral
      race: sylphs
    '41':
      name: Quarford
      terrain: crystal_forest
      at: [1, 1]
      plane: astral
      race: sylphs
    '42':
      name: Yarwick
      terrain: crystal_forest
      at: [2, 1]
      plane: astral
      race: sylphs
    '43':
      name: Mardeep
      terrain: crystal_forest
      at: [0, 2]
      plane: astral
      race: sylphs
    '44':
      name: Oakford
      terrain: crystal_forest
      at: [1, 2]
      plane: astral
      race: sylphs
    '45':
      name: Norcombe
      terrain: cloud_meadow
      at: [2, 2]
      plane: astral
      race: sylphs
    '46':
      name: Ashford
      terrain: caverns
      at: [0, 0]
      plane: underworld
      race: dark_elves
    '47':
      name: Dunmarch
      terrain: tunnels
      at: [1, 0]
      plane: underworld
      race: dark_elves
    '48':
      name: Harley
      terrain: caverns
      at: [2, 0]
      plane: underworld
      race: dark_elves
    '49':
      name: Bramgard
      terrain: tunnels
      at: [0, 1]
      plane: underworld
      race: dark_elves
    '50':
      name: Oakgard
      terrain: tunnels
      at: [1, 1]
      plane: underworld
      race: dark_elves
    '51':
      name: Silcombe
      terrain: tunnels
      at: [2, 1]
      plane: underworld
      race: dark_elves
    '52':
      name: Silhaven
      terrain: tunnels
      at: [0, 2]
      plane: underworld
      race: dark_elves
    '53':
      name: Normoor
      terrain: caverns
      at: [1, 2]
      plane: underworld
      race: dark_elves
    '54':
      name: Marfell
      terrain: tunnels
      at: [2, 2]
      plane: underworld
      race: dark_elves
  shires:
    1,1:
      resources: {food: 1, stone: 5, iron: 4, gems: 3, mithril: 1}
      peasants: 32
      morale: 2.2
    1,2:
      resources: {food: 2, stone: 4, iron: 3, gems: 2, mithril: 2}
      peasants: 39
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    1,3:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 38
      morale: 2.2
    1,4:
      resources: {food: 1, stone: 4, iron: 3, gems: 1, mithril: 1}
      peasants: 32
      morale: 2.2
    1,5:
      resources: {food: 1, stone: 3, iron: 5, gems: 3, mithril: 2}
      peasants: 32
      morale: 2.2
      exits: ['46,5']
    2,1:
      resources: {food: 1, stone: 2, iron: 2, gems: 1}
      peasants: 59
      morale: 2.2
      place: {kind: eyrie}
    2,2:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    2,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 49
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    2,4:
      resources: {food: 2, stone: 3, iron: 3, gems: 1}
      peasants: 68
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    2,5:
      resources: {food: 2, stone: 2, iron: 1, gems: 1}
      peasants: 55
      morale: 2.2
    3,1:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 36
      morale: 2.2
    3,2:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 29
      morale: 2.2
    3,3:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 30
      morale: 2.2
    3,4:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 29
      morale: 2.2
    3,5:
      resources: {food: 1, stone: 1, gems: 4}
      peasants: 27
      morale: 2.2
    4,1:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 47
      morale: 2.2
    4,2:
      resources: {food: 3, wood: 2, gems: 1}
      peasants: 48
      morale: 2.2
      place: {kind: cave, monsters: 2}
    4,3:
      resources: {food: 2, wood: 3, gems: 2}
      peasants: 43
      morale: 2.2
      place: {kind: keep}
    4,4:
      resources: {food: 2, wood: 2, gems: 2}
      peasants: 46
      morale: 2.2
      place: {kind: grove}
    4,5:
      resources: {food: 2, wood: 2, gems: 3}
      peasants: 46
      morale: 2.2
      place: {kind: fire_pit}
    5,1:
      resources: {food: 1, stone: 2, iron: 2, gems: 1}
      peasants: 59
      morale: 2.2
      place: {kind: eyrie}
    5,2:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    5,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 49
      owner: Bo
      morale: 2.2
      units:
        Bo: {HDMIL: 1}
    5,4:
      resources: {food: 2, stone: 3, iron: 3, gems: 1}
      peasants: 68
      owner: Bo
      morale: 2.2
      units:
        Bo: {HDMIL: 1}
    5,5:
      resources: {food: 2, stone: 2, iron: 1, gems: 1}
      peasants: 55
      morale: 2.2
    6,1:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 36
      morale: 2.2
    6,2:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 29
      morale: 2.2
    6,3:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 30
      morale: 2.2
    6,4:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 29
      morale: 2.2
    6,5:
      resources: {food: 1, stone: 1, gems: 4}
      peasants: 27
      morale: 2.2
      exits: ['48,5']
    7,1:
      resources: {food: 5, wood: 1, stone: 1}
      peasants: 65
      morale: 2.2
    7,2:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 56
      morale: 2.2
      place: {kind: shrine}
    7,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 61
      owner: Belisande
      morale: 2.2
      units:
        Belisande: {HEMIL: 1}
    7,4:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 60
      morale: 2.2
    7,5:
      resources: {food: 5, wood: 2, stone: 2}
      peasants: 68
      morale: 2.2
    8,1:
      resources: {food: 4, wood: 1}
      peasants: 98
      owner: Belisande
      morale: 2.45
      feed: 3
      units:
        Belisande: {HEMIL: 11}
    8,2:
      resources: {food: 3, wood: 3}
      peasants: 102
      owner: Belisande
      morale: 2.35
      feed: 2
      units:
        Belisande: {HEMIL: 9}
    8,3:
      resources: {food: 4, wood: 2}
      peasants: 69
      owner: Belisande
      morale: 2.35
      feed: 2
      units:
        Belisande: {HEMIL: 3}
    8,4:
      resources: {food: 3, wood: 2}
      peasants: 73
      owner: Belisande
      morale: 2.35
      feed: 2
      place: {kind: ruins}
      units:
        Belisande: {HEMIL: 3}
    8,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Belisande
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Belisande: {HEMIL: 20}
    9,1:
      resources: {food: 2, wood: 3}
      peasants: 60
      morale: 2.2
      place: {kind: den, monsters: 2}
    9,2:
      resources: {food: 3, wood: 4}
      peasants: 47
      morale: 2.2
    9,3:
      resources: {food: 3, wood: 4}
      peasants: 63
      morale: 2.2
      place: {kind: spring}
    9,4:
      resources: {food: 4, wood: 4}
      peasants: 59
      owner: Belisande
      morale: 2.2
      place: {kind: tower}
      units:
        Belisande: {HEMIL: 1}
    9,5:
      resources: {food: 3, wood: 5}
      peasants: 57
      morale: 2.2
    10,1:
      resources: {food: 2, wood: 3}
      peasants: 60
      morale: 2.2
      place: {kind: den, monsters: 2}
    10,2:
      resources: {food: 3, wood: 4}
      peasants: 47
      morale: 2.2
    10,3:
      resources: {food: 3, wood: 4}
      peasants: 67
      owner: Bo
      morale: 2.2
      place: {kind: spring}
      units:
        Bo: {HDMIL: 1}
    10,4:
      resources: {food: 4, wood: 4}
      peasants: 56
      morale: 2.2
      place: {kind: tower}
    10,5:
      resources: {food: 3, wood: 5}
      peasants: 57
      morale: 2.2
    11,1:
      resources: {food: 4, wood: 1}
      peasants: 97
      owner: Bo
      morale: 2.35
      feed: 2
      units:
        Bo: {HDMIL: 11}
    11,2:
      resources: {food: 3, wood: 3}
      peasants: 83
      owner: Bo
      morale: 2.15
      feed: 2
      units:
        Bo: {HDMIL: 9}
    11,3:
      resources: {food: 4, wood: 2}
      peasants: 70
      owner: Bo
      morale: 2.45
      feed: 3
      units:
        Bo: {HDMIL: 3}
    11,4:
      resources: {food: 3, wood: 2}
      peasants: 73
      owner: Bo
      morale: 2.35
      feed: 2
      place: {kind: ruins}
      units:
        Bo: {HDMIL: 3}
    11,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Bo
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Bo: {HDMIL: 20}
    12,1:
      resources: {food: 5, wood: 1, stone: 1}
      peasants: 65
      morale: 2.2
    12,2:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 56
      morale: 2.2
      place: {kind: shrine}
    12,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 58
      morale: 2.2
    12,4:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 63
      owner: Bo
      morale: 2.2
      units:
        Bo: {HDMIL: 1}
    12,5:
      resources: {food: 5, wood: 2, stone: 2}
      peasants: 68
      morale: 2.2
    13,1:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 47
      morale: 2.2
    13,2:
      resources: {food: 3, wood: 2, gems: 1}
      peasants: 48
      morale: 2.2
      place: {kind: cave, monsters: 2}
    13,3:
      resources: {food: 2, wood: 3, gems: 2}
      peasants: 43
      morale: 2.2
      place: {kind: keep}
    13,4:
      resources: {food: 2, wood: 2, gems: 2}
      peasants: 46
      morale: 2.2
      place: {kind: grove}
    13,5:
      resources: {food: 2, wood: 2, gems: 3}
      peasants: 46
      morale: 2.2
      place: {kind: fire_pit}
    14,1:
      resources: {food: 4}
      morale: 2.2
    14,2:
      resources: {food: 3}
      morale: 2.2
    14,3:
      resources: {food: 3}
      morale: 2.2
    14,4:
      resources: {food: 4}
      morale: 2.2
    14,5:
      resources: {food: 4}
      morale: 2.2
    15,1:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    15,2:
      resources: {food: 2}
      morale: 2.2
    15,3:
      resources: {food: 4}
      morale: 2.2
    15,4:
      resources: {food: 4}
      morale: 2.2
    15,5:
      resources: {food: 3}
      morale: 2.2
    16,1:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    16,2:
      resources: {food: 2}
      morale: 2.2
    16,3:
      resources: {food: 4}
      morale: 2.2
    16,4:
      resources: {food: 4}
      morale: 2.2
    16,5:
      resources: {food: 3}
      morale: 2.2
    17,1:
      resources: {food: 4}
      morale: 2.2
    17,2:
      resources: {food: 3}
      morale: 2.2
    17,3:
      resources: {food: 3}
      morale: 2.2
    17,4:
      resources: {food: 4}
      morale: 2.2
    17,5:
      resources: {food: 4}
      morale: 2.2
    18,1:
      resources: {food: 1, stone: 5, iron: 4, gems: 3, mithril: 1}
      peasants: 32
      morale: 2.2
    18,2:
      resources: {food: 2, stone: 4, iron: 3, gems: 2, mithril: 2}
      peasants: 39
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    18,3:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 38
      morale: 2.2
    18,4:
      resources: {food: 1, stone: 4, iron: 3, gems: 1, mithril: 1}
      peasants: 32
      morale: 2.2
    18,5:
      resources: {food: 1, stone: 3, iron: 5, gems: 3, mithril: 2}
      peasants: 32
      morale: 2.2
    19,1:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 47
      morale: 2.2
    19,2:
      resources: {food: 3, wood: 2, gems: 1}
      peasants: 48
      morale: 2.2
      place: {kind: cave, monsters: 2}
    19,3:
      resources: {food: 2, wood: 3, gems: 2}
      peasants: 43
      morale: 2.2
      place: {kind: keep}
    19,4:
      resources: {food: 2, wood: 2, gems: 2}
      peasants: 46
      morale: 2.2
      place: {kind: grove}
    19,5:
      resources: {food: 2, wood: 2, gems: 3}
      peasants: 46
      morale: 2.2
      place: {kind: fire_pit}
    20,1:
      resources: {food: 4}
      morale: 2.2
    20,2:
      resources: {food: 3}
      morale: 2.2
    20,3:
      resources: {food: 3}
      morale: 2.2
    20,4:
      resources: {food: 4}
      morale: 2.2
    20,5:
      resources: {food: 4}
      morale: 2.2
    21,1:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    21,2:
      resources: {food: 2}
      morale: 2.2
    21,3:
      resources: {food: 4}
      morale: 2.2
    21,4:
      resources: {food: 4}
      morale: 2.2
    21,5:
      resources: {food: 3}
      morale: 2.2
    22,1:
      resources: {food: 2}
      morale: 2.2
      place: {kind: wreck, monsters: 2}
    22,2:
      resources: {food: 2}
      morale: 2.2
    22,3:
      resources: {food: 4}
      morale: 2.2
    22,4:
      resources: {food: 4}
      morale: 2.2
    22,5:
      resources: {food: 3}
      morale: 2.2
    23,1:
      resources: {food: 4}
      morale: 2.2
    23,2:
      resources: {food: 3}
      morale: 2.2
    23,3:
      resources: {food: 3}
      morale: 2.2
    23,4:
      resources: {food: 4}
      morale: 2.2
    23,5:
      resources: {food: 4}
      morale: 2.2
    24,1:
      resources: {food: 2, wood: 3, gems: 3}
      peasants: 47
      morale: 2.2
    24,2:
      resources: {food: 3, wood: 2, gems: 1}
      peasants: 48
      morale: 2.2
      place: {kind: cave, monsters: 2}
    24,3:
      resources: {food: 2, wood: 3, gems: 2}
      peasants: 43
      morale: 2.2
      place: {kind: keep}
    24,4:
      resources: {food: 2, wood: 2, gems: 2}
      peasants: 46
      morale: 2.2
      place: {kind: grove}
    24,5:
      resources: {food: 2, wood: 2, gems: 3}
      peasants: 46
      morale: 2.2
      place: {kind: fire_pit}
    25,1:
      resources: {food: 5, wood: 1, stone: 1}
      peasants: 65
      morale: 2.2
    25,2:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 59
      owner: Ada
      morale: 2.2
      place: {kind: shrine}
      units:
        Ada: {HDMIL: 1}
    25,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 61
      owner: Ada
      morale: 2.2
      units:
        Ada: {HDMIL: 1}
    25,4:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 60
      morale: 2.2
    25,5:
      resources: {food: 5, wood: 2, stone: 2}
      peasants: 68
      morale: 2.2
    26,1:
      resources: {food: 4, wood: 1}
      peasants: 98
      owner: Ada
      morale: 2.45
      feed: 3
      units:
        Ada: {HDMIL: 5}
    26,2:
      resources: {food: 3, wood: 3}
      peasants: 102
      owner: Ada
      morale: 2.35
      feed: 2
      units:
        Ada: {HDMIL: 5}
    26,3:
      resources: {food: 4, wood: 2}
      peasants: 69
      owner: Ada
      morale: 2.35
      feed: 2
      units:
        Ada: {HDMIL: 9}
    26,4:
      resources: {food: 3, wood: 2}
      peasants: 73
      owner: Ada
      morale: 2.35
      feed: 2
      place: {kind: ruins}
      units:
        Ada: {HDMIL: 7}
    26,5:
      resources: {food: 2, wood: 1, stone: 2, gems: 1}
      peasants: 341
      owner: Ada
      morale: 2.35
      feed: 2
      default: stone
      buildings: [CA1, TOW, BKS]
      units:
        Ada: {HDMIL: 20}
    27,1:
      resources: {food: 1, stone: 2, iron: 2, gems: 1}
      peasants: 62
      owner: Ada
      morale: 2.2
      place: {kind: eyrie}
      units:
        Ada: {HDMIL: 1}
    27,2:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    27,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 46
      morale: 2.2
    27,4:
      resources: {food: 2, stone: 3, iron: 3, gems: 1}
      peasants: 68
      owner: Ada
      morale: 2.2
      units:
        Ada: {HDMIL: 1}
    27,5:
      resources: {food: 2, stone: 2, iron: 1, gems: 1}
      peasants: 55
      morale: 2.2
    28,1:
      resources: {food: 2, wood: 3}
      peasants: 60
      morale: 2.2
      place: {kind: den, monsters: 2}
    28,2:
      resources: {food: 3, wood: 4}
      peasants: 47
      morale: 2.2
    28,3:
      resources: {food: 3, wood: 4}
      peasants: 63
      morale: 2.2
      place: {kind: spring}
    28,4:
      resources: {food: 4, wood: 4}
      peasants: 56
      morale: 2.2
      place: {kind: tower}
    28,5:
      resources: {food: 3, wood: 5}
      peasants: 57
      morale: 2.2
    29,1:
      resources: {food: 4, wood: 1}
      peasants: 84
      morale: 2.2
    29,2:
      resources: {food: 3, wood: 3}
      peasants: 89
      morale: 2.2
    29,3:
      resources: {food: 4, wood: 2}
      peasants: 60
      morale: 2.2
    29,4:
      resources: {food: 3, wood: 2}
      peasants: 63
      morale: 2.2
      place: {kind: ruins}
    29,5:
      resources: {food: 5, wood: 2}
      peasants: 81
      morale: 2.2
    30,1:
      resources: {food: 1, stone: 2, iron: 2, gems: 1}
      peasants: 59
      morale: 2.2
      place: {kind: eyrie}
    30,2:
      resources: {food: 2, stone: 2, iron: 3, gems: 1}
      peasants: 51
      morale: 2.2
    30,3:
      resources: {food: 2, stone: 4, iron: 2, gems: 1}
      peasants: 46
      morale: 2.2
    30,4:
      resources: {food: 2, stone: 3, iron: 3, gems: 1}
      peasants: 64
      morale: 2.2
    30,5:
      resources: {food: 2, stone: 2, iron: 1, gems: 1}
      peasants: 55
      morale: 2.2
    31,1:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 36
      morale: 2.2
    31,2:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 29
      morale: 2.2
    31,3:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 30
      morale: 2.2
    31,4:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 29
      morale: 2.2
    31,5:
      resources: {food: 1, stone: 1, gems: 4}
      peasants: 27
      morale: 2.2
      exits: ['52,5']
    32,1:
      resources: {food: 2, wood: 3}
      peasants: 60
      morale: 2.2
      place: {kind: den, monsters: 2}
    32,2:
      resources: {food: 3, wood: 4}
      peasants: 47
      morale: 2.2
    32,3:
      resources: {food: 3, wood: 4}
      peasants: 63
      morale: 2.2
      place: {kind: spring}
    32,4:
      resources: {food: 4, wood: 4}
      peasants: 56
      morale: 2.2
      place: {kind: tower}
    32,5:
      resources: {food: 3, wood: 5}
      peasants: 57
      morale: 2.2
    33,1:
      resources: {food: 1, stone: 5, iron: 4, gems: 3, mithril: 1}
      peasants: 32
      morale: 2.2
    33,2:
      resources: {food: 2, stone: 4, iron: 3, gems: 2, mithril: 2}
      peasants: 39
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    33,3:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 38
      morale: 2.2
    33,4:
      resources: {food: 1, stone: 4, iron: 3, gems: 1, mithril: 1}
      peasants: 32
      morale: 2.2
    33,5:
      resources: {food: 1, stone: 3, iron: 5, gems: 3, mithril: 2}
      peasants: 32
      morale: 2.2
    34,1:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 36
      morale: 2.2
    34,2:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 29
      morale: 2.2
    34,3:
      resources: {food: 1, stone: 2, gems: 4}
      peasants: 30
      morale: 2.2
    34,4:
      resources: {food: 1, stone: 2, gems: 2}
      peasants: 29
      morale: 2.2
    34,5:
      resources: {food: 1, stone: 1, gems: 4}
      peasants: 27
      morale: 2.2
    35,1:
      resources: {food: 5, wood: 1, stone: 1}
      peasants: 65
      morale: 2.2
    35,2:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 56
      morale: 2.2
      place: {kind: shrine}
    35,3:
      resources: {food: 4, wood: 1, stone: 1}
      peasants: 58
      morale: 2.2
    35,4:
      resources: {food: 4, wood: 2, stone: 1}
      peasants: 60
      morale: 2.2
    35,5:
      resources: {food: 5, wood: 2, stone: 2}
      peasants: 68
      morale: 2.2
    36,1:
      resources: {food: 1, stone: 5, iron: 4, gems: 3, mithril: 1}
      peasants: 32
      morale: 2.2
    36,2:
      resources: {food: 2, stone: 4, iron: 3, gems: 2, mithril: 2}
      peasants: 39
      morale: 2.2
      place: {kind: graveyard, monsters: 2}
    36,3:
      resources: {food: 1, stone: 4, iron: 4, gems: 3, mithril: 1}
      peasants: 38
      morale: 2.2
    36,4:
      resources: {food: 1, stone: 4, iron: 3, gems: 1, mithril: 1}
      peasants: 32
      morale: 2.2
    36,5:
      resources: {food: 1, stone: 3, iron: 5, gems: 3, mithril: 2}
      peasants: 32
      morale: 2.2
      exits: ['54,5']
    37,1:
      resources: {food: 3, gems: 2}
      peasants: 57
      morale: 2.2
    37,2:
      resources: {food: 3, gems: 3}
      peasants: 48
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    37,3:
      resources: {food: 5, gems: 2}
      peasants: 51
      morale: 2.2
    37,4:
      resources: {food: 4, gems: 2}
      peasants: 55
      morale: 2.2
    37,5:
      resources: {food: 4, gems: 2}
      peasants: 48
      morale: 2.2
    38,1:
      resources: {food: 3, wood: 3, gems: 5}
      peasants: 36
      morale: 2.2
    38,2:
      resources: {food: 2, wood: 3, gems: 5}
      peasants: 39
      morale: 2.2
    38,3:
      resources: {food: 3, wood: 3, gems: 4}
      peasants: 50
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    38,4:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 45
      morale: 2.2
    38,5:
      resources: {food: 2, wood: 4, gems: 4}
      peasants: 49
      morale: 2.2
    39,1:
      resources: {food: 5, gems: 3}
      peasants: 56
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    39,2:
      resources: {food: 3, gems: 1}
      peasants: 57
      morale: 2.2
    39,3:
      resources: {food: 4, gems: 3}
      peasants: 50
      morale: 2.2
    39,4:
      resources: {food: 4, gems: 1}
      peasants: 53
      morale: 2.2
    39,5:
      resources: {food: 4, gems: 1}
      peasants: 66
      morale: 2.2
    40,1:
      resources: {food: 4, gems: 2}
      peasants: 64
      morale: 2.2
    40,2:
      resources: {food: 4, gems: 3}
      peasants: 61
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    40,3:
      resources: {food: 3, gems: 3}
      peasants: 54
      morale: 2.2
    40,4:
      resources: {food: 4, gems: 1}
      peasants: 47
      morale: 2.2
    40,5:
      resources: {food: 3, gems: 3}
      peasants: 46
      morale: 2.2
    41,1:
      resources: {food: 2, wood: 3, gems: 5}
      peasants: 37
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    41,2:
      resources: {food: 2, wood: 4, gems: 3}
      peasants: 49
      morale: 2.2
    41,3:
      resources: {food: 2, wood: 3, gems: 5}
      peasants: 36
      morale: 2.2
    41,4:
      resources: {food: 1, wood: 4, gems: 3}
      peasants: 49
      morale: 2.2
    41,5:
      resources: {food: 2, wood: 4, gems: 4}
      peasants: 40
      morale: 2.2
    42,1:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 52
      morale: 2.2
    42,2:
      resources: {food: 3, wood: 3, gems: 3}
      peasants: 45
      morale: 2.2
    42,3:
      resources: {food: 1, wood: 4, gems: 4}
      peasants: 37
      morale: 2.2
    42,4:
      resources: {food: 3, wood: 3, gems: 4}
      peasants: 53
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    42,5:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 43
      morale: 2.2
    43,1:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 47
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    43,2:
      resources: {food: 3, wood: 2, gems: 5}
      peasants: 50
      morale: 2.2
    43,3:
      resources: {food: 3, wood: 3, gems: 4}
      peasants: 45
      morale: 2.2
    43,4:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 44
      morale: 2.2
    43,5:
      resources: {food: 1, wood: 3, gems: 5}
      peasants: 40
      morale: 2.2
    44,1:
      resources: {food: 2, wood: 2, gems: 4}
      peasants: 36
      morale: 2.2
    44,2:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 39
      morale: 2.2
    44,3:
      resources: {food: 1, wood: 2, gems: 4}
      peasants: 43
      morale: 2.2
    44,4:
      resources: {food: 3, wood: 3, gems: 5}
      peasants: 37
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    44,5:
      resources: {food: 2, wood: 3, gems: 4}
      peasants: 37
      morale: 2.2
    45,1:
      resources: {food: 4, gems: 2}
      peasants: 52
      morale: 2.2
    45,2:
      resources: {food: 5, gems: 1}
      peasants: 55
      morale: 2.2
    45,3:
      resources: {food: 5, gems: 1}
      peasants: 64
      morale: 2.2
    45,4:
      resources: {food: 5, gems: 2}
      peasants: 61
      morale: 2.2
      place: {kind: sky_temple, monsters: 2}
    45,5:
      resources: {food: 4, gems: 2}
      peasants: 48
      morale: 2.2
    46,1:
      resources: {food: 1, stone: 4, gems: 3, mithril: 1}
      peasants: 58
      morale: 2.2
    46,2:
      resources: {food: 2, stone: 5, gems: 3, mithril: 1}
      peasants: 57
      morale: 2.2
      place: {kind: chasm, monsters: 2}
    46,3:
      resources: {food: 2, stone: 5, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
    46,4:
      resources: {food: 3, stone: 4, gems: 2, mithril: 1}
      peasants: 40
      morale: 2.2
    46,5:
      resources: {food: 2, stone: 3, gems: 2, mithril: 1}
      peasants: 54
      morale: 2.2
      exits: ['1,5']
    47,1:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 34
      morale: 2.2
    47,2:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 41
      morale: 2.2
    47,3:
      resources: {food: 1, iron: 3, mithril: 2}
      peasants: 32
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    47,4:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 48
      morale: 2.2
    47,5:
      resources: {food: 2, iron: 4, mithril: 2}
      peasants: 35
      morale: 2.2
    48,1:
      resources: {food: 2, stone: 3, gems: 4, mithril: 2}
      peasants: 48
      morale: 2.2
    48,2:
      resources: {food: 1, stone: 3, gems: 3, mithril: 1}
      peasants: 44
      morale: 2.2
    48,3:
      resources: {food: 3, stone: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
      place: {kind: chasm, monsters: 2}
    48,4:
      resources: {food: 1, stone: 4, gems: 4, mithril: 2}
      peasants: 44
      morale: 2.2
    48,5:
      resources: {food: 3, stone: 5, gems: 2, mithril: 1}
      peasants: 45
      morale: 2.2
      exits: ['6,5']
    49,1:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 33
      morale: 2.2
    49,2:
      resources: {food: 2, iron: 3, mithril: 4}
      peasants: 37
      morale: 2.2
    49,3:
      resources: {food: 2, iron: 5, mithril: 2}
      peasants: 38
      morale: 2.2
      place: {kind: chasm, monsters: 2}
    49,4:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 47
      morale: 2.2
    49,5:
      resources: {food: 1, iron: 5, mithril: 2}
      peasants: 34
      morale: 2.2
    50,1:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 43
      morale: 2.2
    50,2:
      resources: {food: 2, iron: 5, mithril: 3}
      peasants: 34
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    50,3:
      resources: {food: 1, iron: 4, mithril: 4}
      peasants: 33
      morale: 2.2
    50,4:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 45
      morale: 2.2
    50,5:
      resources: {food: 1, iron: 5, mithril: 2}
      peasants: 34
      morale: 2.2
    51,1:
      resources: {food: 1, iron: 4, mithril: 3}
      peasants: 38
      morale: 2.2
    51,2:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 47
      morale: 2.2
    51,3:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 38
      morale: 2.2
    51,4:
      resources: {food: 2, iron: 3, mithril: 4}
      peasants: 45
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    51,5:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 32
      morale: 2.2
    52,1:
      resources: {food: 1, iron: 5, mithril: 2}
      peasants: 34
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    52,2:
      resources: {food: 1, iron: 4, mithril: 2}
      peasants: 36
      morale: 2.2
    52,3:
      resources: {food: 2, iron: 4, mithril: 3}
      peasants: 48
      morale: 2.2
    52,4:
      resources: {food: 2, iron: 4, mithril: 3}
      peasants: 44
      morale: 2.2
    52,5:
      resources: {food: 1, iron: 5, mithril: 3}
      peasants: 41
      morale: 2.2
      exits: ['31,5']
    53,1:
      resources: {food: 3, stone: 5, gems: 2, mithril: 1}
      peasants: 47
      morale: 2.2
    53,2:
      resources: {food: 2, stone: 5, gems: 3, mithril: 1}
      peasants: 47
      morale: 2.2
    53,3:
      resources: {food: 2, stone: 4, gems: 4, mithril: 1}
      peasants: 55
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    53,4:
      resources: {food: 2, stone: 4, gems: 3, mithril: 1}
      peasants: 48
      morale: 2.2
    53,5:
      resources: {food: 2, stone: 5, gems: 4, mithril: 1}
      peasants: 41
      morale: 2.2
    54,1:
      resources: {food: 2, iron: 3, mithril: 4}
      peasants: 37
      morale: 2.2
    54,2:
      resources: {food: 1, iron: 5, mithril: 4}
      peasants: 40
      morale: 2.2
      place: {kind: dragon_lair, monsters: 2}
    54,3:
      resources: {food: 2, iron: 5, mithril: 2}
      peasants: 35
      morale: 2.2
    54,4:
      resources: {food: 1, iron: 4, mithril: 2}
      peasants: 46
      morale: 2.2
    54,5:
      resources: {food: 1, iron: 3, mithril: 3}
      peasants: 43
      morale: 2.2
      exits: ['36,5']
  wizards:
    Ada:
      number: 1
      name: Ada
      colour: '#d13b2a'
      race: hill_dwarves
      city: 26,5
      stock: {gold: 2461, food: 1138, wood: 1300, stone: 730, iron: 300, gems: 100, mithril: 0}
      points: 16
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers:
        heroes:
        - number: 2
          owner: 1
          name: Aldric
          kind: spy
          at: 26,5
          attributes: {offence: 2, defence: 3, intelligence: 6, stealth: 10, awareness: 7, dexterity: 3, leadership: 1, spellcraft: 3}
          army: {SCOUT: 2}
        selling:
          wood: {amount: 470, price: 2}
          gems: {amount: 50, price: 10}
        buying:
          stone: {amount: 350, price: 2}
          mithril: {amount: 50, price: 10}
      settings: {}
      ratings: {military: 250, magic: 34, economic: 114, political: 9, empire: 118}
      ranks: {military: 2, magic: 1, economic: 1, political: 1, empire: 2}
      charted: [20, 21, 25, 26, 27]
      allies: []
    Belisande:
      number: 2
      name: Belisande
      colour: '#1f5fd0'
      race: high_elves
      city: 8,5
      stock: {gold: 1948, food: 1334, wood: 1300, stone: 730, iron: 300, gems: 100, mithril: 0}
      points: 16
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers: {}
      settings: {}
      ratings: {military: 250, magic: 34, economic: 113, political: 9, empire: 117}
      ranks: {military: 2, magic: 1, economic: 2, political: 1, empire: 3}
      charted: [2, 7, 8, 9, 14, 15]
      allies: []
    Bo:
      number: 3
      name: Bo
      colour: '#e0a800'
      race: hill_dwarves
      city: 11,5
      stock: {gold: 1397, food: 1304, wood: 1300, stone: 730, iron: 300, gems: 100, mithril: 0}
      points: 16
      spellcraft: 8
      discovered: [BKS, CA1, TOW]
      offers:
        heroes:
        - number: 3
          owner: 3
          name: Brenna
          kind: admiral
          at: 11,5
          attributes: {offence: 5, defence: 3, intelligence: 7, stealth: 3, awareness: 3, dexterity: 4, leadership: 9, spellcraft: 4}
          army: {LIZAR: 5}
      settings: {}
      ratings: {military: 290, magic: 34, economic: 112, political: 9, empire: 123}
      ranks: {military: 1, magic: 1, economic: 3, political: 1, empire: 1}
      charted: [5, 10, 11, 12, 16, 17]
      allies: []
  heroes:
    '1':
      owner: Bo
      name: Dagny
      kind: priest
      at: 11,5
      attributes: {offence: 2, defence: 4, intelligence: 7, stealth: 5, awareness: 5, dexterity: 3, leadership: 5, spellcraft: 6}
      army: {CLERC: 2}
  next_hero: 4
orders:
  Ada: [HIRE 2 HERO, 'SHIRE 26,5: BUILD "Market Place" Wood 200', 'SHIRE 26,5: BUILD "Market Place" Stone 141', 'SHIRE 26,5:
      RECRUIT 11 "Hill Dwarves Militia"', 'SHIRE 26,1: MOVE 2 "Hill Dwarves Militia" 26,4', 'SHIRE 26,1: MOVE 2 "Hill Dwarves
      Militia" 25,2', 'SHIRE 26,2: MOVE 2 "Hill Dwarves Militia" 26,3', 'SHIRE 26,2: MOVE 2 "Hill Dwarves Militia" 27,1',
    'SHIRE 26,4: MOVE 6 "Hill Dwarves Militia" 25,3', 'SHIRE 26,3: MOVE 6 "Hill Dwarves Militia" 27,4', 'SHIRE 26,3: ATTACK
      2 "Hill Dwarves Militia" 32,2', 'SHIRE 32,2: CONTROL YES', 'SHIRE 26,5: MOVE 5 "Hill Dwarves Militia" 26,1', 'SHIRE
      26,5: MOVE 2 "Hill Dwarves Militia" 26,3', 'SHIRE 26,5: MOVE 2 "Hill Dwarves Militia" 26,4', 'SHIRE 26,5: PRODUCE Food',
    'SHIRE 27,1: PRODUCE Stone', 'SHIRE 27,4: PRODUCE Gems', 'SHIRE 26,5: TAX Medium', 'SHIRE 25,2: FEED 3', 'SHIRE 25,3:
      FEED 2', 'SHIRE 26,1: FEED 2', 'SHIRE 26,1: TAX Medium', 'SHIRE 26,2: TAX Medium', 'SHIRE 26,3: TAX Medium', 'SHIRE
      26,4: TAX Medium', 'SHIRE 27,1: FEED 2']
