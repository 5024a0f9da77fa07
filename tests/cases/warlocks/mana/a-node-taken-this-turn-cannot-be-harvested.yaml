game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {node: true}
orders:
  Ada: |
    move 1 army from H to WH
    harvest WH
expect:
  refused:
    Ada: [{why: not yours}]
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 1}, node: true}}
