game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '4,1': {owner: Bo, units: {Bo: {STORM: 30}}}
  heroes:
    1: {owner: Ada, kind: spy, at: '4,1', attributes: {stealth: 0}}
expect:
  position:
    heroes:
      1: null
