game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    skybridge: {cost: 10, effects: [{kind: relocate, count: 3}]}
    overgrowth: {cost: 6, effects: [{kind: bind}]}
  deities:
    mahnya: {passives: [{kind: modify, stat: army_limit, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 10, knows: [magic_2]}
    Bo: {tower: LF, deity: mahnya, mana: 6}
  provinces:
    EH: {pieces: {army: 1}}
    D: {owner: Ada}
    H: {owner: Bo}
orders:
  Ada: |
    cast Skybridge from EH to D with 1 army
    move 1 army from D to T
  Bo: |
    cast Overgrowth on EH
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}, T: {owner: null, pieces: {}}}
