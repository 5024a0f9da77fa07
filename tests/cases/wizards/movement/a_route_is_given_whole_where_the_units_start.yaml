game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {CAVAL: 5}}}
orders:
  Ada: |
    SHIRE 2,1
    MOVE 5 CAVAL 2,2
    SHIRE 2,2
    MOVE 5 CAVAL 2,3
expect:
  refused:
    Ada:
      - {why: A route starts where the units are}
