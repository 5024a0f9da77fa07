game: wizards
rules:
  war: {healing: 100}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {SWORD: 60, CLERC: 12}, Bo: {SWORD: 20}}}
expect:
  position:
    shires:
      '2,1': {units: {Ada: {SWORD: 60, CLERC: 12}, Bo: null}}
