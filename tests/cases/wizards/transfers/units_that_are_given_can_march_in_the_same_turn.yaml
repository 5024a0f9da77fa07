game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, allies: [Bo]}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}, allies: [Ada]}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {MIL: 1}, Bo: {SWORD: 20}}}
orders:
  Ada: |
    SHIRE 2,1
    MOVE 20 SWORD 2,5
  Bo: |
    SHIRE 2,1
    GIVE 20 SWORD 1
expect:
  position:
    shires:
      '2,5': {units: {Ada: {SWORD: 20}}}
