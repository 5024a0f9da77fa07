game: wizards
position:
  turn: 10
  regions:
    1: {terrain: mountain}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, CAVAL: 1}}, buildings: [PAT, ROA]}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    MOVE 1 CAVAL 1,1 1,2 1,3
expect:
  position:
    shires:
      '1,2': {units: {Ada: {CAVAL: 1}}}
