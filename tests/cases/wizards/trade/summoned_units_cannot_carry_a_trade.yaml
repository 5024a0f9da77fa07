game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '3,1': {units: {Ada: {GOLEM: 1}}}
    '3,5': {units: {Bo: {MIL: 1}}}
orders:
  Ada: |
    TRADE 10 GLD 2 3,5
expect:
  refused:
    Ada:
      - {why: a living unit}
