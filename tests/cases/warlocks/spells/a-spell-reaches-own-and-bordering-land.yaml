game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 15, knows: [magic_1]}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Kindle on WH
expect:
  refused:
    Ada: [{why: what borders it}]
