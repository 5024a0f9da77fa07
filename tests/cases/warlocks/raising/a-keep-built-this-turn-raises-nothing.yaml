game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
orders:
  Ada: |
    build keep in H
    raise army at H
expect:
  refused:
    Ada: [{why: since the turn began}]
  position:
    provinces: {H: {owner: Ada, pieces: {}, improvements: [keep]}}
