game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    battlements: {effects: [{kind: modify, stat: tower_defense, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [battlements]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Bo: |
    move 1 army from H to EH
rolls: [[6, 4]]
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1}}}
