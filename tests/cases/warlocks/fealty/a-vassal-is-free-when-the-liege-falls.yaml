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
    SF: {owner: Cy, pieces: {army: 1}}
    WJ: {owner: Cy}
orders:
  Cy: move 1 army from SF to LF
expect:
  winners: []
  position:
    lieges: null
