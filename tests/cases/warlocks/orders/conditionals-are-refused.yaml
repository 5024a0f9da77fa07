game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    if Bo attacks, build a keep
expect:
  refused:
    Ada: [{why: conditional}]
