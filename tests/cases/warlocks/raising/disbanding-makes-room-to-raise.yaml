game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 3}}
orders:
  Ada: |
    raise army
    disband 1 army in H
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 2}}, EH: {owner: Ada, pieces: {army: 1}}}
