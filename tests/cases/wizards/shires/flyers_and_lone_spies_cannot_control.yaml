game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {flying: {Ada: {BIRDS: 1}}}
  heroes:
    1: {owner: Ada, kind: spy, at: '2,1'}
orders:
  Ada: |
    SHIRE 2,1
    CONTROL yes
expect:
  refused:
    Ada:
      - {why: nobody on the ground}
