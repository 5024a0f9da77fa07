game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 100}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, morale: 1.9, units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    TAX High
    SHIRE 1,1
    TAX M
expect:
  position:
    shires:
      '1,5': {morale: 1.7}
  events:
    - {cause: tax, goods: {gold: 200}}
