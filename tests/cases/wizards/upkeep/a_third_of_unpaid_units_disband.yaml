game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 0, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 100}}}
    '4,5': {units: {Bo: {MIL: 10}}}
expect:
  position:
    shires:
      '1,5': {units: {Ada: {MIL: 67}}}
