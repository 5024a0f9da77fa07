game: wizards
position:
  regions:
    2: {terrain: grassland}
    3: {terrain: mountain}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {CAVAL: 1}}}
    '3,1': {units: {Ada: {CAVAL: 1}}}
orders:
  Ada: |
    SHIRE 2,1
    MOVE 1 CAVAL 2,2 2,3 2,4 2,5
    SHIRE 3,1
    MOVE 1 CAVAL 3,2 3,3
expect:
  position:
    shires:
      '2,4': {units: {Ada: {CAVAL: 1}}}
      '3,2': {units: {Ada: {CAVAL: 1}}}
