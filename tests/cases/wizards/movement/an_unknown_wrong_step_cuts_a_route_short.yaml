game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,5': {units: {Ada: {CAVAL: 5}}}
orders:
  Ada: |
    SHIRE 2,5
    MOVE 5 CAVAL 2,2 4,1 4,2
expect:
  position:
    shires:
      '2,2': {units: {Ada: {CAVAL: 5}}}
