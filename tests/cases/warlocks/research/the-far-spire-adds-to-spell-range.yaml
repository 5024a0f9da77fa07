game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
  topics:
    far_spire: {effects: [{kind: modify, stat: spell_range, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [far_spire, magic_1], school: fire, mana: 10}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Kindle on D
    cast Kindle on WH
expect:
  refused:
    Ada: [{why: 3 steps}]
  events:
    - {event: SpellCast, target: WH}
