game: wizards
rules:
  war: {border_battle: 100}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {STORM: 30}}}
    '2,2': {units: {Bo: {MIL: 2}}}
orders:
  Ada: |
    SHIRE 2,1
    ATTACK 30 STORM 2,2
  Bo: |
    SHIRE 2,2
    ATTACK 2 MIL 2,1
expect:
  position:
    shires:
      '2,1': {units: {}}
      '2,2': {units: {Ada: {STORM: 30}}}
  events:
    - {event: battle, at: '2,1', border: '2,2'}
