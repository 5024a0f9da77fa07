game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
    mysticism_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, mana: 4, project: magic_1, research: 9}
    Bo: {tower: LF}
orders:
  Ada: |
    donate 4
    research Mysticism I
expect:
  position:
    warlocks: {Ada: {research: 8, project: mysticism_1}}
