game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    bolt: {cost: 4, effects: [{kind: strike, chance: 100}]}
    knell: {cost: 7, effects: [{kind: strike, chance: 100}]}
  deities:
    neevrond: {passives: [{kind: modify, stat: mana_per_kill, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: storm, deity: neevrond, mana: 11, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    H: {pieces: {army: 3}}
orders:
  Ada: |
    cast Knell on H
    cast Bolt on H
expect:
  position:
    provinces: {H: {owner: null, pieces: {army: 1}}}
