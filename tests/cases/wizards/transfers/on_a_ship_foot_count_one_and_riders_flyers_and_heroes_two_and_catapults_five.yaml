game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 99, gems: 99}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,2': {units: {Ada: {MIL: 100, CAVAL: 5, SPRIT: 5, CATAP: 2}}}
  heroes:
    34: {owner: Ada, kind: warrior, at: '1,2'}
  ships:
    12: {owner: Ada, kind: TRA, at: '1,2'}
orders:
  Ada: |
    SHIRE 1,2
    TRANSFER 34 HERO 12 SHIP
    TRANSFER 5 CAVAL 12 SHIP
    TRANSFER 5 SPRIT 12 SHIP
    TRANSFER 2 CATAP 12 SHIP
    TRANSFER 100 MIL 12 SHIP
expect:
  position:
    heroes:
      34: {ship: 12}
    ships:
      12: {units: {Ada: {MIL: 48}}}
