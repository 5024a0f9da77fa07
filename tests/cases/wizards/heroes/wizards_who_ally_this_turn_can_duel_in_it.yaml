game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    12: {owner: Ada, kind: warrior, at: '2,1', attributes: {offence: 9000}}
    54: {owner: Bo, kind: warrior, at: '2,1'}
orders:
  Ada: |
    ALLY 2 YES
    SHIRE 2,1
    DUEL 12 54
  Bo: ALLY 1 YES
expect:
  position:
    heroes:
      12: {experience: 5}
      54: {experience: 3}
