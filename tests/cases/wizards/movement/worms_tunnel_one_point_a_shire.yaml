game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 99}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, WORM: 12}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    TUNNELMOVE 12 "Worms" 1,5 1,4 1,3 GROUND
expect:
  position:
    shires:
      '1,3': {tunnelling: {Ada: {WORM: 12}}}
