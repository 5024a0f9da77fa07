game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}, artifacts: {TOM: 3}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '1,5', artifacts: {TOM: 2}}
expect:
  position:
    wizards:
      Ada: {points: 14}
      Bo: {points: 17}
