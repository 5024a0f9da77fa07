game: wizards
position:
  regions:
    2: {terrain: plains}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, KNIGH: 60}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,3': {owner: Bo, units: {Bo: {SCOUT: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    ATTACK 60 KNIGH 1,3 2,4
    SHIRE 1,3
    CONTROL Yes
expect:
  position:
    shires:
      '1,3': {owner: Ada, units: {Bo: null}}
      '2,4': {units: {}}
