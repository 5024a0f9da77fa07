game: wizards
position:
  regions:
    2: {terrain: ocean}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  ships:
    1: {owner: Ada, kind: FSH, at: '2,1', units: {Ada: {STORM: 9}}}
    2: {owner: Bo, kind: BAT, at: '2,2'}
orders:
  Bo: |
    SHIRE 2,2
    ATTACK 2 SHIP 2,1
expect:
  position:
    ships:
      1: null
  events:
    - {cause: drowned, units: {STORM: -9}}
