game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    crystalcraft_2: {cost: 35}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    research Crystalcraft II
expect:
  refused:
    Ada: [{why: Crystalcraft I}]
