game: wizards
position:
  regions:
    2: {terrain: ocean}
    3: {terrain: plains}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 99}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  ships:
    1: {owner: Ada, kind: TRA, at: '1,2', units: {Ada: {MIL: 9}}}
    2: {owner: Ada, kind: TRA, at: '1,2'}
orders:
  Ada: |
    SHIRE 1,2
    MOVE 1 SHIP 2,1 2,2 3,1
    MOVE 2 SHIP 1,3
    SHIRE 3,1
    CONTROL yes
expect:
  position:
    shires:
      '3,1': {owner: Ada}
    ships:
      1: {at: '3,1', units: {Ada: {MIL: 9}}}
  refused:
    Ada:
      - {why: coast to coast}
