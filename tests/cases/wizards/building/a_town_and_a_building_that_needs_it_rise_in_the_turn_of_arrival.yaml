game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 999, stone: 999}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {MIL: 1}}}
    '2,5': {peasants: 950}
orders:
  Ada: |
    SHIRE 2,1
    MOVE 1 MIL 2,5
    SHIRE 2,5
    CONTROL yes
    BUILD Paths WOD 50
    BUILD TOW WOD 450
    BUILD TOW STN 450
expect:
  position:
    shires:
      '2,5': {owner: Ada, buildings: [TOW, PAT]}
