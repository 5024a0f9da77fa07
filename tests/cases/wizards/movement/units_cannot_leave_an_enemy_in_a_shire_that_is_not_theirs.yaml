game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {owner: Bo, units: {Ada: {MIL: 1}, Bo: {STORM: 20}}}
orders:
  Ada: |
    SHIRE 2,1
    MOVE 1 MIL 2,2
expect:
  events:
    - {event: failed, why: held at}
