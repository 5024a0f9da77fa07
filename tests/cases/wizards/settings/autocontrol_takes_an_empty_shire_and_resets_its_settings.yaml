game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {feed: 3, tax: high, default: wood}
orders:
  Ada: |
    AUTOCONTROL yes
    SHIRE 1,5
    MOVE 5 MIL 1,1
expect:
  position:
    shires:
      '1,1': {owner: Ada, feed: null, tax: null, default: null}
