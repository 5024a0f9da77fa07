game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    skybridge: {cost: 10, effects: [{kind: relocate, count: 3}]}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 10, knows: [magic_2]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    D: {owner: Ada}
orders:
  Ada: |
    cast Skybridge from EH to D with 1 army
    move 1 army from D to T
expect:
  position:
    provinces: {T: {owner: Ada, pieces: {army: 1}}}
