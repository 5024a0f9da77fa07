game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {place: {kind: cave, monsters: 2}, units: {Ada: {MIL: 50}}}
  heroes:
    2: {owner: Ada, kind: thief, at: '1,1', attributes: {offence: 10, defence: 10}, army: {STORM: 5}}
orders:
  Ada: |
    SHIRE 1,1
    EXPLORE 2 CAUTIOUS
    MOVE 10 MIL 1,2
expect:
  position:
    shires:
      '1,2': {units: {Ada: null}}
  events:
    - {event: battle, at: '1,1'}
