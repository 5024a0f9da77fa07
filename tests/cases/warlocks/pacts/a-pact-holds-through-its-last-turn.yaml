game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  pacts: [{between: [Ada, Bo], kind: passage, until: 1}]
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo, pieces: {army: 3}}
orders:
  Ada: move 1 army from EH to H to WH
expect:
  position:
    pacts: []
    betrayals: []
    provinces: {WH: {owner: Ada}}
