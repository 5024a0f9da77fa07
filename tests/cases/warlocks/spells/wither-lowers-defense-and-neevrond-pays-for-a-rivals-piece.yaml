game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    wither: {cost: 4, effects: [{kind: modify, stat: defense, amount: -1, whose: enemies}]}
  deities:
    neevrond: {passives: [{kind: modify, stat: mana_per_kill, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, deity: neevrond, mana: 4}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo, pieces: {army: 2}}
orders:
  Ada: |
    cast Wither on H
    move 1 army from EH to H
rolls: [[4, 4], [4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}}
    warlocks: {Ada: {mana: 6}}
