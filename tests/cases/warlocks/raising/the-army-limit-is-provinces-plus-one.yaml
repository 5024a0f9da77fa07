game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 3}}
    SF: {owner: Bo, pieces: {army: 2}}
orders:
  Ada: |
    raise army
  Bo: |
    raise army
expect:
  refused:
    Ada: [{why: limit is 3}]
  position:
    provinces: {LF: {owner: Bo, pieces: {army: 1}}}
