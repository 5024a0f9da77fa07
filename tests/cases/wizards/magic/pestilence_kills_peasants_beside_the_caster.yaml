game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {dark: 3}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {peasants: 100}
orders:
  Ada: |
    CAST Pestilence 1,1
expect:
  position:
    shires:
      '1,1': {peasants: 70}
