game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo}
trades:
  - {Ada: {peace: 3}, Bo: {}}
orders:
  Ada: move 1 army from EH to H
expect:
  refused: {Ada: [{why: first order "betray Bo"}]}
  position:
    pacts: [{between: [Ada, Bo], kind: peace, until: 3}]
