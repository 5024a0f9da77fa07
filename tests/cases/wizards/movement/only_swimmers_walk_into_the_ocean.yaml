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
    '1,2': {units: {Ada: {MIL: 1, LIZAR: 1}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '1,2', army: {LIZAR: 1}}
orders:
  Ada: |
    SHIRE 1,2
    MOVE 1 MIL 2,1
    MOVE 1 LIZAR 2,1
    MOVE 1 HERO 2,1
expect:
  position:
    shires:
      '2,1': {units: {Ada: {LIZAR: 1}}}
  refused:
    Ada:
      - {why: is ocean}
      - {why: is ocean}
