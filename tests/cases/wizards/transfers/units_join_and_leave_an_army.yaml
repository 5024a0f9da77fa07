game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, HEMIL: 20}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    12: {owner: Ada, kind: warrior, at: '1,5', army: {SWORD: 8}}
orders:
  Ada: |
    SHIRE 1,5
    TRANSFER 12 hemil 12 HERO
    TRANSFER 12 HERO 3 SWORD
expect:
  position:
    heroes:
      12: {army: {HEMIL: 12, SWORD: 5}}
