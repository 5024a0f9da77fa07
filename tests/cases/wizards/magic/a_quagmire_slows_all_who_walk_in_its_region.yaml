game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {earth: 1, water: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '4,1': {units: {Bo: {CAVAL: 1}}}
orders:
  Ada: |
    CAST Quagmire 4,5
  Bo: |
    SHIRE 4,1
    MOVE 1 CAVAL 4,2 4,3
expect:
  position:
    shires:
      '4,2': {units: {Bo: {CAVAL: 1}}}
