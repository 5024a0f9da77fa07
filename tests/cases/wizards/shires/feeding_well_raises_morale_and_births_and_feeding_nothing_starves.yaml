game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 100}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    FEED 2
    SHIRE 1,1
    FEED 0
expect:
  position:
    shires:
      '1,5': {peasants: 108, morale: 2.35}
      '1,1': {peasants: 90, morale: 1.4}
  events:
    - {to: [1], cause: feeding, goods: {food: -200}}
