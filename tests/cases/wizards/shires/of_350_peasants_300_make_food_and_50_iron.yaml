game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 350, resources: {iron: 1, food: 1}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    PRODUCE FOD 300
    PRODUCE IRN
expect:
  events:
    - {cause: production, goods: {food: 300, iron: 50}}
