game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
  spells:
    long_march: {cost: 5, effects: [{kind: modify, stat: move, amount: 1, pieces: armies}]}
  deities:
    vutar: {passives: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
position:
  warlocks:
    Ada: {tower: EH, deity: vutar, mana: 15}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, golem: 1}}
orders:
  Ada: |
    cast Long March on EH
    move 1 army from EH to H to WH
    move 1 golem from EH to H to WH
expect:
  refused:
    Ada: [{why: Golems move 1}]
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 1, golem: 0}}}
