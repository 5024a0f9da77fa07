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
    EH: {pieces: {army: 4}}
    D: {owner: Ada}
orders:
  Ada: |
    cast Skybridge from EH to D with 4 armies
    cast Skybridge from EH to WH with 3 armies
    cast Skybridge from EH to D with 3 armies
expect:
  refused:
    Ada: [{why: at most 3}, {why: own provinces}]
  position:
    provinces: {D: {owner: Ada, pieces: {army: 3}}, EH: {owner: Ada, pieces: {army: 1}}}
