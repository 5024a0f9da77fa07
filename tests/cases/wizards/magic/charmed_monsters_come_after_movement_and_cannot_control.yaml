game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {will: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {units: {Bo: {MIL: 3}}}
orders:
  Ada: |
    CAST "Charm Wolves" 1,1
    AUTOCONTROL yes
  Bo: |
    SHIRE 1,1
    MOVE 3 MIL 1,2
expect:
  position:
    shires:
      '1,1': {owner: null}
      '1,2': {units: {Bo: {MIL: 3}}}
  events:
    - {cause: summoned, at: '1,1', units: {WOLF: 20}}
