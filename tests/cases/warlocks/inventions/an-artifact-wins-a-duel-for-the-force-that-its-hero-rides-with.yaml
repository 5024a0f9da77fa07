game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  heroes:
    Maya: {employer: Ada, at: EH, boons: {Sword of Ash: [{kind: modify, stat: attack, amount: 2}]}}
  provinces:
    EH: {pieces: {army: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: move 1 army and Maya from EH to H
rolls: [[3, 4]]
expect:
  position:
    provinces:
      H: {owner: Ada}
