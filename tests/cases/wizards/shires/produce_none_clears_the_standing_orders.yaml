game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 60, resources: {wood: 1, stone: 2}, quotas: {stone: 50}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    PRODUCE NONE
    PRODUCE WOD
expect:
  events:
    - {cause: production, goods: {wood: 60, stone: 0}}
