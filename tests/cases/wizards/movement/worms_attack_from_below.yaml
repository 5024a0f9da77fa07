game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 99}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {tunnelling: {Ada: {WORM: 13}}}
    '2,5': {units: {Bo: {SCOUT: 1}}}
orders:
  Ada: |
    SHIRE 2,1
    TUNNELATTACK 13 "Worms" 2,5 Ground
expect:
  position:
    shires:
      '2,5': {units: {Ada: {WORM: 13}, Bo: null}}
