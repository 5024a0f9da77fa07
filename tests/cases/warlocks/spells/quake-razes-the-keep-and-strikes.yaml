game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    quake: {cost: 10, effects: [{kind: raze, improvement: keep}, {kind: strike, chance: 100}]}
position:
  warlocks:
    Ada: {tower: EH, school: earth, mana: 10, knows: [magic_2]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo, pieces: {army: 2}, improvements: [keep, vault]}
orders:
  Ada: |
    cast Quake on H
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1}, improvements: [vault]}}
