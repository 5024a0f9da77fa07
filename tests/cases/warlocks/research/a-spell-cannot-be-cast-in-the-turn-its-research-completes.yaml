game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 10, project: magic_1, research: 20}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Kindle on H
expect:
  refused:
    Ada: [{why: Magic I}]
  position:
    warlocks: {Ada: {knows: [magic_1]}}
