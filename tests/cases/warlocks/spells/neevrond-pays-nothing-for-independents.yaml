game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    neevrond: {passives: [{kind: modify, stat: mana_per_kill, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, deity: neevrond}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from EH to H
rolls: [[8, 1]]
expect:
  position:
    warlocks: {Ada: {mana: 2}}
