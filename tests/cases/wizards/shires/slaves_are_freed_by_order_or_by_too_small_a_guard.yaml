game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, morale: 0, enslaved: true, units: {Ada: {MIL: 30}}}
    '1,2': {owner: Ada, peasants: 100, morale: 0, enslaved: true, units: {Ada: {MIL: 19}}}
orders:
  Ada: |
    SHIRE 1,1
    FREE
    FEED 5
expect:
  position:
    shires:
      '1,1': {enslaved: false, morale: 0}
      '1,2': {enslaved: false}
