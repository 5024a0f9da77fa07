game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, resources: {wood: 4, food: 3}, units: {Ada: {MIL: 20}}}
orders:
  Ada: |
    SHIRE 1,1
    PILLAGE
expect:
  position:
    shires:
      '1,1': {morale: 0, peasants: 11}
  events:
    - {cause: pillage, goods: {wood: 800, food: 600}}
