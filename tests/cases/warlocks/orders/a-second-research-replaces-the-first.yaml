game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    attunement_1: {cost: 20}
    mysticism_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    research Mysticism I
    research Attunement I
expect:
  position:
    warlocks: {Ada: {project: attunement_1}}
