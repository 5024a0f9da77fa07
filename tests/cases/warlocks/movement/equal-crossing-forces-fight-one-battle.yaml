game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: move 1 army from H to WH
  Bo: move 1 army from WH to H
rolls: [[4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}, WH: {owner: Bo, pieces: {army: 1}}}
