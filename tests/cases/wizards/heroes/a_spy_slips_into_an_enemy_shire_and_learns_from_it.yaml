game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '4,1': {owner: Bo, units: {Bo: {MIL: 1}}}
  heroes:
    1: {owner: Ada, kind: spy, at: '3,2', attributes: {stealth: 900}}
orders:
  Ada: |
    SHIRE 3,2
    MOVE 1 HERO 4,1
expect:
  position:
    shires:
      '4,1': {owner: Bo}
    heroes:
      1: {at: '4,1', experience: 2}
