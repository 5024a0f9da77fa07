game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 200, stone: 200}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 400, resources: {iron: 1}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    BUILD Blacksmith WOD 200
    BUILD Blacksmith STN 200
expect:
  position:
    wizards:
      Ada: {stock: {wood: 0, stone: 0, iron: 0}, discovered: [CA1, TOW, BKS]}
    shires:
      '1,5': {buildings: [CA1, TOW, BKS]}
