game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_2: {cost: 60}
position:
  warlocks:
    Ada: {tower: EH, mana: 20, project: magic_2}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, node: true}
orders:
  Ada: |
    harvest H
    donate all
expect:
  position:
    warlocks: {Ada: {research: 20}}
