game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    D: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
  Bo: |
    move 1 army from D to WH
rolls: [[4, 4]]
expect:
  position:
    provinces: {WH: {owner: null, pieces: {}}, H: {owner: Ada, pieces: {army: 1}}, D: {owner: Bo, pieces: {army: 1}}}
