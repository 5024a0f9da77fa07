game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {SWORD: 200, CLERC: 100}, Bo: {SWORD: 90}}}
expect:
  position:
    shires:
      '2,1': {units: {Ada: {SWORD: 200, CLERC: 100}, Bo: null}}
