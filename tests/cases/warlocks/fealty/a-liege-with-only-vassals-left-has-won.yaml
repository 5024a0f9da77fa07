game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  lieges: {Ada: Bo}
  provinces:
    WJ: {owner: Bo, pieces: {army: 1}}
orders:
  Bo: move 1 army from WJ to J
expect: {winners: [Ada, Bo], ending: elimination}
