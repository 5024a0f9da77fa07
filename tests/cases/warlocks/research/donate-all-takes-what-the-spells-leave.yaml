game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
  topics:
    magic_2: {cost: 60}
position:
  warlocks:
    Ada: {tower: EH, mana: 13, school: fire, project: magic_2, knows: [magic_1]}
    Bo: {tower: LF}
orders:
  Ada: |
    donate all
    summon hellhound
    cast Kindle on H
expect:
  position:
    warlocks: {Ada: {research: 5}}
