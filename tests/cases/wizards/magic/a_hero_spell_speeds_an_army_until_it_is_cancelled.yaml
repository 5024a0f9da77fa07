game: wizards
position:
  regions:
    2: {terrain: plains}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {sorcery: 2}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    3: {owner: Ada, kind: warrior, at: '1,5', army: {MIL: 5}}
    4: {owner: Ada, kind: warrior, at: '1,5', army: {MIL: 5}, spells: [FMO]}
orders:
  Ada: |
    CAST "Fast Move" 3
    SHIRE 1,5
    CANCEL 4 "Fast Move"
    MOVE 3 HERO 1,2 2,1 2,2
    MOVE 4 HERO 1,2 2,1 2,2
expect:
  position:
    heroes:
      3: {at: '2,2', spells: [FMO]}
      4: {at: '1,2', spells: []}
