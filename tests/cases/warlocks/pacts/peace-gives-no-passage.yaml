game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  pacts: [{between: [Ada, Bo], kind: peace, until: 3}]
  provinces:
    EH: {pieces: {selkie: 1}}
    H: {owner: Bo}
orders:
  Ada: move 1 selkie from EH to H to WH
expect:
  refused: {Ada: [{why: a pact to the end of turn 3}]}
