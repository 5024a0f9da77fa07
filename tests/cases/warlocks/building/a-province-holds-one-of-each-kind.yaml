game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [vault]}
orders:
  Ada: |
    build vault in EH
    build keep in EH
    build keep in EH
expect:
  refused:
    Ada: [{why: one of each kind}, {why: one of each kind}]
