game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 0, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {peasants: 300, units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {units: {Bo: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    RECRUIT 20 MIL
  Bo: TRADE 1000 GLD 1 1,5
expect:
  position:
    shires:
      '1,5': {units: {Ada: {MIL: 30}}}
