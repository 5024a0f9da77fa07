game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, iron: 250}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {units: {Bo: {MIL: 1}}}
orders:
  Ada: |
    TRADE 200 IRN 2 1,1
    TRADE 900 IRN 2 1,1
    TRADE 10 IRN 2 4,5
expect:
  position:
    wizards:
      Ada: {stock: {iron: 50}}
      Bo: {stock: {iron: 200}}
  refused:
    Ada:
      - {why: in or beside}
  events:
    - {event: failed, why: you have only 50 iron}
