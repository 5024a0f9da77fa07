game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 25, resources: {iron: 1, food: 1, wood: 1, stone: 1, gems: 1}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    produce irn 6
    produce stn
    produce gem 5
    produce wod 10
    produce fod 7
expect:
  events:
    - {cause: production, goods: {food: 7, wood: 10, iron: 6, gems: 2, stone: 0}}
