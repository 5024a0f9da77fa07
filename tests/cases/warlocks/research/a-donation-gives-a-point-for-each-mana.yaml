game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, mana: 10, project: magic_1, research: 2}
    Bo: {tower: LF}
orders:
  Ada: |
    donate 6
expect:
  position:
    warlocks: {Ada: {research: 8, mana: 6}}
