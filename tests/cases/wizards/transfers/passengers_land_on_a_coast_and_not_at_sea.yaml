game: wizards
position:
  regions:
    2: {terrain: ocean}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 99}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    34: {owner: Ada, kind: warrior, at: '1,2', ship: 12}
  ships:
    12: {owner: Ada, kind: TRA, at: '1,2', units: {Ada: {MIL: 9}}}
    13: {owner: Ada, kind: TRA, at: '2,5', units: {Ada: {MIL: 9}}}
orders:
  Ada: |
    SHIRE 1,2
    TRANSFER 12 SHIP 34 HERO
    TRANSFER 12 SHIP 4 MIL
    SHIRE 2,5
    TRANSFER 13 SHIP 4 MIL
expect:
  position:
    shires:
      '1,2': {units: {Ada: {MIL: 4}}}
    heroes:
      34: {ship: null}
  refused:
    Ada:
      - {why: would drown}
