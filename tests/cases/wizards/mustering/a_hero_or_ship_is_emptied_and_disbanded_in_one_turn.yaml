game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    36: {owner: Ada, kind: warrior, at: '1,1', army: {SWORD: 8}}
  ships:
    22: {owner: Ada, kind: TRA, at: '1,1', units: {Ada: {MIL: 3}}}
orders:
  Ada: |
    SHIRE 1,1
    TRANSFER 36 HERO 8 SWORD
    DISBAND 36 HERO
    DISBAND 22 SHIP
    TRANSFER 22 SHIP 3 MIL
expect:
  position:
    shires:
      '1,1': {units: {Ada: {SWORD: 8, MIL: 3}}}
    heroes:
      36: null
    ships:
      22: null
