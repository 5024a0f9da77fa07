game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    flood: {cost: 10, effects: [{kind: bind}, {kind: modify, stat: defense, amount: -1, whose: enemies}]}
position:
  warlocks:
    Ada: {tower: EH, school: water, mana: 10, knows: [magic_2]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast Flood on H
    move 1 army from EH to H
  Bo: |
    move 1 army from H to WH
rolls: [[4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}, WH: {owner: null, pieces: {}}}
  events:
    - {event: Ordered, seat: Bo, why: Flood}
