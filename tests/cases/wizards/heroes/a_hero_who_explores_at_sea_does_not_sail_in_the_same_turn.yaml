game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 1000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  regions:
    2: {terrain: ocean}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {place: {kind: wreck}}
  ships:
    1: {owner: Ada, kind: TRA, at: '2,1'}
  heroes:
    1: {owner: Ada, kind: pirate, at: '2,1', ship: 1}
orders:
  Ada: |
    SHIRE 2,1
    EXPLORE 1 CAUTIOUS
    MOVE 1 SHIP 2,5
expect:
  position:
    ships:
      1: {at: '2,1'}
  refused:
    Ada:
      - {why: its ship must wait}
