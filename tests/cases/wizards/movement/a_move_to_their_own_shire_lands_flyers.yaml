game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,5': {flying: {Ada: {BIRDS: 12}}}
orders:
  Ada: |
    SHIRE 2,5
    MOVE 12 BIRDS 2,5
expect:
  position:
    shires:
      '2,5': {units: {Ada: {BIRDS: 12}}, flying: {}}
