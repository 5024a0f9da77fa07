game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 2}}
    WH: {pieces: {army: 1}}
    LH: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
    move 1 army from H to LH
rolls: [[8, 1], [1, 8]]
expect:
  position:
    provinces: {LH: {owner: Ada, pieces: {army: 1}}, WH: {owner: null, pieces: {army: 1}}}
