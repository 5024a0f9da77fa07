game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  free_crossings: 1
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  teams: {Team Sun: [Ada, Bo], Team Moon: [Cy]}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo}
    WH: {owner: Bo}
orders:
  Ada: move 1 army from EH to H to WH to D
expect:
  refused: {Ada: [{why: cross 1 province of a friend's}]}
