game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    bolt: {cost: 4, effects: [{kind: strike, chance: 100}]}
position:
  warlocks:
    Ada: {tower: EH, school: storm, mana: 4, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: |
    cast Bolt on H
    move 1 army from EH to H
rolls: [[1, 8]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}}
