game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, units: {Ada: {MIL: 1}}}
    '1,2': {owner: Ada, units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,1
    MOVE 1 MIL 1,2
    SHIRE 1,2
    MOVE 1 MIL 1,3
expect:
  position:
    shires:
      '1,1': {owner: null}
      '1,2': {owner: Ada}
