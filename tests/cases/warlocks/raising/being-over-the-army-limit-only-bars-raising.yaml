game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 6}}
orders:
  Ada: |
    raise army
expect:
  refused:
    Ada: [{why: limit}]
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 6}}}
