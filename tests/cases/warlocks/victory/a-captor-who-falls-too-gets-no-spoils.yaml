game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    SF: {owner: Ada, pieces: {army: 1}}
    F: {owner: Bo}
    H: {owner: Cy, pieces: {army: 1}}
orders:
  Ada: move 1 army from SF to LF
  Cy: move 1 army from H to EH
expect:
  position:
    provinces: {F: {owner: null}, SF: {owner: Cy}}
