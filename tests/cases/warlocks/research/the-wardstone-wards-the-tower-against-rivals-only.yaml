game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    rampart: {cost: 4, effects: [{kind: modify, stat: defense, amount: 2}]}
    unmake: {cost: 6, effects: [{kind: raze, improvement: laboratory}]}
  topics:
    wardstone: {effects: [{kind: ward}]}
  deities:
    seios: {passives: [{kind: modify, stat: research_per_temple, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [wardstone, magic_1], school: earth, mana: 4}
    Bo: {tower: LF, deity: seios, mana: 6}
  provinces:
    EH: {pieces: {army: 1}, improvements: [laboratory]}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast Rampart on EH
  Bo: |
    cast Unmake on EH
    move 1 army from H to EH
rolls: [[6, 4]]
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}, improvements: [laboratory]}, H: {owner: Bo, pieces: {}}}
