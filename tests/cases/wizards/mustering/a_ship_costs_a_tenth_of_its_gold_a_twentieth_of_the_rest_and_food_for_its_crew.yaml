game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 1000, iron: 300}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  ships:
    13: {owner: Ada, kind: BAT, at: '1,2'}
orders:
  Ada: |
    SHIRE 1,2
    NAMESHIP 13 "Dreadnought"
expect:
  position:
    ships:
      13: {name: Dreadnought}
  events:
    - {to: [1], cause: upkeep, goods: {gold: -180, wood: -30, iron: -10, food: -50}}
