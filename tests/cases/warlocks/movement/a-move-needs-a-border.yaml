game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from EH to WH
expect:
  refused:
    Ada: [{why: does not border}]
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}}
