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
    F: {owner: Bo, pieces: {army: 2}, improvements: [temple]}
orders:
  Ada: move 1 army from SF to LF
expect:
  position:
    provinces: {F: {owner: Ada, pieces: {}, improvements: [temple]}}
  winners: []
