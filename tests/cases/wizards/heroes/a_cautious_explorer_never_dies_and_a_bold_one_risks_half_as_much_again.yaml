game: wizards
rules:
  places: {keep: {danger: 80, challenges: {combat: 100}}}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {place: {kind: keep}}
    '1,2': {place: {kind: keep}}
  heroes:
    1: {owner: Ada, kind: mage, at: '1,1'}
    2: {owner: Ada, kind: mage, at: '1,2'}
orders:
  Ada: |
    SHIRE 1,1
    EXPLORE 1 CAUTIOUS
    SHIRE 1,2
    EXPLORE 2 BOLD
expect:
  position:
    heroes:
      1: {experience: 1}
      2: null
