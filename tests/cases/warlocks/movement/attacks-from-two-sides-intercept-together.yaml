game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    WH: {owner: Ada, pieces: {army: 1}}
    EH: {owner: Ada, pieces: {army: 1}}
    LZ: {owner: Ada}
    H: {owner: Bo, pieces: {army: 2}}
orders:
  Ada: [move 1 army from WH to H, move 1 army from EH to H]
  Bo: move 2 armies from H to LZ
rolls: [[8, 1], [8, 1]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 2}}, LZ: {owner: Ada}}
