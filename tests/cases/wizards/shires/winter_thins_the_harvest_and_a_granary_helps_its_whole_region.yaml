game: wizards
position:
  turn: 10
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, buildings: [GRA]}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, resources: {food: 4}, units: {Ada: {MIL: 1}}}
expect:
  events:
    - {cause: production, goods: {food: 300}}
