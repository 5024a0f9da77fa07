game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {place: {kind: cave, monsters: 3}}
    '2,2': {place: {kind: cave, conquered: true}}
expect:
  position:
    shires:
      '2,1': {place: {monsters: 4}}
      '2,2': {place: {monsters: 0}}
