game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 4, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 2}}
    H: {pieces: {army: 1}}
    NR: {pieces: {army: 1}}
orders:
  Ada: |
    cast Kindle on H
    move 1 army from EH to H
    move 1 army from EH to NR
rolls: [[4, 4], [4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}, NR: {owner: null, pieces: {army: 1}}}
