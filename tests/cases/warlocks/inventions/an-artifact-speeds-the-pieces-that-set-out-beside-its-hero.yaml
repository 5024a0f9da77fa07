game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  heroes:
    Maya: {employer: Ada, at: EH, boons: {Boots: [{kind: modify, stat: move, amount: 1}]}}
  provinces:
    EH: {pieces: {army: 1}}
orders:
  Ada: move 1 army from EH to WH via H
expect:
  position:
    provinces:
      WH: {owner: Ada}
