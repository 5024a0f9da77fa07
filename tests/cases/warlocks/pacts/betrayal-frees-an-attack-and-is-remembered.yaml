game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  pacts: [{between: [Ada, Bo], kind: peace, until: 3}]
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo}
orders:
  Ada: |
    move 1 army from EH to H
    Break my pact with bo
expect:
  refused: {}
  position:
    pacts: []
    betrayals: [{by: Ada, of: Bo, turn: 1}]
    provinces: {H: {owner: Ada}}
