game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    neevrond: {passives: [{kind: modify, stat: defense, amount: -1, whose: enemies}]}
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
rolls: [[4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}}
