game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    veil: {cost: 3, effects: [{kind: ward}]}
    windfall: {cost: 5, effects: [{kind: modify, stat: rolls, amount: 1}]}
  deities:
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: larka, mana: 8}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast Veil on H
    cast Windfall on H
  Bo: |
    move 1 army from WH to H
rolls: [[5, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 1}}}
