game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    tempest: {cost: 10, range: 3, effects: [{kind: raze, improvement: generator}, {kind: strike, count: 1, chance: 50}]}
position:
  warlocks:
    Ada: {tower: EH, school: storm, mana: 10, knows: [magic_2]}
    Bo: {tower: LF}
  provinces:
    D: {owner: Bo, improvements: [generator]}
orders:
  Ada: |
    cast Tempest on WD
    cast Tempest on D
expect:
  refused:
    Ada: [{why: 4 steps}]
  position:
    provinces: {D: {owner: Bo, pieces: {}, improvements: []}}
    warlocks: {Bo: {mana: 2}}
