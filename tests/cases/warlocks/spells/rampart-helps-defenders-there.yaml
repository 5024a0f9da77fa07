game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    rampart: {cost: 4, effects: [{kind: modify, stat: defense, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: earth, mana: 4, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast Rampart on H
  Bo: |
    move 1 army from WH to H
rolls: [[6, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 1}}}
