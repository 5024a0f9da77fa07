game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  victory: {provinces: 5}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  teams: {Team Sun: [Ada, Bo], Team Moon: [Cy]}
  provinces:
    EH: {pieces: {army: 1}}
    D: {owner: Bo}
    ND: {owner: Bo}
    WD: {owner: Bo}
orders:
  Ada: move 1 army from EH to H
expect:
  ending: conquest
  winners: [Ada, Bo]
