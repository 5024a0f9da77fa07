game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    wardstone: {cost: 40}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    research Wardstone
expect:
  position:
    warlocks: {Ada: {project: wardstone}}
