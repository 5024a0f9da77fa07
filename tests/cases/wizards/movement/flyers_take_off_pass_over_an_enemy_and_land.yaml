game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, BIRDS: 34}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,2': {units: {Bo: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    FLYMOVE 34 "Birds of Prey" 1,5 1,2 1,3 Ground
expect:
  position:
    shires:
      '1,3': {units: {Ada: {BIRDS: 34}}}
      '1,2': {units: {Bo: {MIL: 1}}}
