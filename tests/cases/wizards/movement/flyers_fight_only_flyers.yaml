game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, flying: {Ada: {BIRDS: 12}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,2': {units: {Bo: {MIL: 1}}, flying: {Bo: {SPRIT: 1}}}
orders:
  Ada: |
    SHIRE 1,5
    FLYATTACK 12 "Birds of Prey" 1,2
expect:
  position:
    shires:
      '1,2': {units: {Bo: {MIL: 1}}, flying: {Bo: null}}
  events:
    - {event: battle, level: air}
