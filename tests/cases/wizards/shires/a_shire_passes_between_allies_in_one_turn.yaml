game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, allies: [Bo]}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}, allies: [Ada]}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {owner: Bo, units: {Ada: {MIL: 1}, Bo: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 2,1
    CONTROL yes
  Bo: |
    SHIRE 2,1
    CONTROL no
expect:
  position:
    shires:
      '2,1': {owner: Ada}
