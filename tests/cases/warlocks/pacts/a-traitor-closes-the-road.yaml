game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  pacts: [{between: [Ada, Bo], kind: passage, until: 3}]
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo}
orders:
  Ada: move 1 army from EH to H to WH
  Bo: betray Ada
expect:
  refused: {}
  position:
    provinces: {EH: {pieces: {army: 1}}, H: {owner: Bo}}
