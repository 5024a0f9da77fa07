game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    raise army
  Bo: |
    move 1 army from H to EH
rolls: [[1, 8]]
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}, H: {owner: Bo, pieces: {}}}
