game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {place: {kind: fire_pit, conquered: true, relic: true}}
  heroes:
    2: {owner: Ada, kind: thief, at: '1,1', artifacts: {SLA: 1}}
orders:
  Ada: |
    SHIRE 1,1
    EXPLORE 2 BOLD
expect:
  position:
    wizards:
      Ada: {stock: {gems: 0}}
    heroes:
      2: {artifacts: {SLA: 2}}
