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
orders:
  Ada: |
    move 2 armies from H to WH
rolls: [[4, 4], [5, 3]]
expect:
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 1}}, H: {owner: Ada, pieces: {army: 1}}}
