game: wizards
position:
  turn: 10
  regions:
    2: {terrain: ocean}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {owner: Ada, resources: {food: 3}}
    '2,2': {resources: {food: 3}}
  ships:
    1: {owner: Ada, kind: FSH, at: '2,1'}
    2: {owner: Ada, kind: FSH, at: '2,2'}
expect:
  events:
    - {cause: fishing, goods: {food: 120}}
