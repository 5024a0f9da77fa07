game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    crystalcraft_1: {effects: [{kind: modify, stat: builds, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [crystalcraft_1]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
orders:
  Ada: |
    build vault in EH
    build keep in EH
    build temple in EH
    build keep in H
expect:
  refused:
    Ada: [{why: 3 improvements a turn}]
