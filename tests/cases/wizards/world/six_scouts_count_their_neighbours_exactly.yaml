game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '3,2': {units: {Ada: {SCOUT: 6}}}
    '4,1': {owner: Bo, units: {Bo: {MIL: 37}}}
expect:
  position:
    wizards:
      Ada: {scouted: {'4,1': {accuracy: 100, held_by: enemy, units: 37}}}
