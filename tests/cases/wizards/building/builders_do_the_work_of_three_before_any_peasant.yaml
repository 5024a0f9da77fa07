game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 200, stone: 200}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, BUILD: 10}}, peasants: 30, resources: {iron: 1}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    BUILD Paths WOD 50
expect:
  position:
    wizards:
      Ada: {stock: {iron: 10}}
    shires:
      '1,5': {buildings: [CA1, TOW, PAT]}
