game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, improvements: [keep], node: true}
trades:
  - {Ada: {provinces: [H]}, Bo: {}}
orders:
  Bo: |
    harvest H
    build vault in H
    raise army at H
expect:
  refused:
    Bo: [{why: since the turn began}]
  position:
    provinces: {H: {owner: Bo, pieces: {}, improvements: [keep, vault], node: false}}
