game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    WH: {owner: Ada, pieces: {army: 3}}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: move 3 armies from WH to H
  Bo: move 1 army from H to LZ
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 3}}, LZ: {owner: Bo, pieces: {army: 1}}}
