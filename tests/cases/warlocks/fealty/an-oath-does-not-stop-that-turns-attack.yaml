game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: swear fealty to Bo
  Bo: move 1 army from H to EH
expect:
  position:
    warlocks: {Ada: null}
