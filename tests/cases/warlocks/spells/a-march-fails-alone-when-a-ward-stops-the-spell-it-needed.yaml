game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    long_march: {cost: 5, effects: [{kind: modify, stat: move, amount: 1, pieces: armies}]}
    veil: {cost: 3, effects: [{kind: ward}]}
  deities:
    vutar: {passives: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: vutar, mana: 5}
    Bo: {tower: LF, deity: larka, mana: 3}
  provinces:
    EH: {pieces: {army: 2}}
    H: {owner: Bo}
orders:
  Ada: |
    cast Long March on EH
    move 1 army from EH to H to WH
    move 1 army from EH to NR
  Bo: |
    cast Veil on EH
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}, NR: {owner: Ada, pieces: {army: 1}}, WH: {owner: null, pieces: {}}}
