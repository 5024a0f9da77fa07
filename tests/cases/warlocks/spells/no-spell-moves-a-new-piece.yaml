game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    tailwind: {cost: 4, effects: [{kind: modify, stat: move, amount: 1}]}
    skybridge: {cost: 10, effects: [{kind: relocate, count: 3}]}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 15, knows: [magic_1, magic_2]}
    Bo: {tower: LF}
  provinces:
    D: {owner: Ada}
orders:
  Ada: |
    raise army
    cast Skybridge from EH to D with 1 army
    cast Tailwind on EH
    move 1 army from EH to H
expect:
  refused:
    Ada: [{why: New pieces}, {why: New pieces}]
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}}
