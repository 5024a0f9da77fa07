game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    NH: {owner: Ada, pieces: {army: 1}}
    WH: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
    move 1 army from NH to WH
rolls: [[8, 1]]
expect:
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 2}}}
