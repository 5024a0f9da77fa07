game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 200}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 50}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    BUILD Blacksmith WOD 200
expect:
  position:
    shires:
      '1,5': {works: {BKS: {wood: 150, stone: 200}}}
  events:
    - {cause: building, goods: {gold: -800, wood: -50}}
