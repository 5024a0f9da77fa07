game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '1,1', artifacts: {WBO: 1}, army: {MIL: 500}}
    2: {owner: Ada, kind: warrior, at: '1,1', artifacts: {WBO: 1}}
    3: {owner: Ada, kind: warrior, at: '1,1', spells: [FLI], army: {MIL: 500}}
orders:
  Ada: |
    SHIRE 1,1
    FLYMOVE 1 HERO 1,2
    FLYMOVE 2 HERO 1,2
    FLYMOVE 3 HERO 1,2
expect:
  position:
    heroes:
      1: {at: '1,1'}
      2: {at: '1,2', level: air}
      3: {at: '1,2', level: air}
  refused:
    Ada:
      - {why: Hero 1 and its army cannot fly}
