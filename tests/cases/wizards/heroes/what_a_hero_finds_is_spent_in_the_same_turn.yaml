game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 400, food: 10000, wood: 500, gems: 20}, points: 14}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {peasants: 300, units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {place: {kind: shrine}}
    '1,2': {place: {kind: ruins}}
  heroes:
    1: {owner: Ada, kind: mage, at: '1,1', attributes: {intelligence: 9000}}
    2: {owner: Ada, kind: mage, at: '1,2', attributes: {dexterity: 9000}}
orders:
  Ada: |
    RESEARCH Summoning
    SHIRE 1,1
    EXPLORE 1
    SHIRE 1,2
    EXPLORE 2
    SHIRE 1,5
    BUILD PAT WOD 50
expect:
  position:
    wizards:
      Ada: {magic: {summoning: 1}}
    shires:
      '1,5': {buildings: [CA1, TOW, PAT]}
