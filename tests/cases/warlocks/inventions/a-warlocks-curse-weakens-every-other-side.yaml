game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, boons: {Dread: [{kind: modify, stat: defense, amount: -2, whose: enemies}]}}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: move 1 army from EH to H
rolls: [[3, 4]]
expect:
  position:
    provinces:
      H: {owner: Ada}
