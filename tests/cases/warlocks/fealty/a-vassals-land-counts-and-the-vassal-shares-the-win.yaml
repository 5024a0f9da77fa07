game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  victory: {provinces: 4}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  lieges: {Ada: Bo}
  provinces:
    F: {owner: Bo}
    EH: {pieces: {army: 1}}
orders:
  Ada: move 1 army from EH to H
expect: {winners: [Ada, Bo], ending: conquest}
