game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {units: {Ada: {MIL: 20, HEMIL: 20}}}
  heroes:
    36: {owner: Ada, kind: warrior, at: '1,1', army: {SWORD: 8}}
  ships:
    21: {owner: Ada, kind: TRA, at: '1,1'}
    22: {owner: Ada, kind: TRA, at: '1,1', units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,1
    DISBAND 20 MIL
    DISBAND 20 hemil
    DISBAND 36 HERO
    DISBAND 21 SHIP
    DISBAND 22 SHIP
expect:
  position:
    shires:
      '1,1': {peasants: 10, units: {}}
    heroes:
      36: null
    ships:
      21: null
      22: {owner: Ada}
  refused:
    Ada:
      - {why: is not empty}
