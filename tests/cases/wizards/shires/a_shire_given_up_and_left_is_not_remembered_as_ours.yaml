game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {owner: Ada, units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 2,1
    CONTROL no
    MOVE 1 MIL 2,2
expect:
  position:
    wizards:
      Ada: {memory: {'2,1': {owner: null, seen: 1}}}
