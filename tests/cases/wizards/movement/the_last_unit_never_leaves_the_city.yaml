game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '1,5'}
orders:
  Ada: |
    SHIRE 1,5
    MOVE 40 MIL 1,2
expect:
  position:
    shires:
      '1,5': {units: {Ada: {MIL: 1}}}
      '1,2': {units: {Ada: {MIL: 9}}}
