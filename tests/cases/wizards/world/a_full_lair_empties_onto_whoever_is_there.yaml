game: wizards
rules:
  war: {monster_roaming: 100}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {owner: Ada, place: {kind: den, monsters: 30}, units: {Ada: {MIL: 1}}}
expect:
  position:
    shires:
      '2,1': {owner: null, units: {Ada: null}}
