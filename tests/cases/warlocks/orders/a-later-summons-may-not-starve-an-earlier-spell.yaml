game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
  spells:
    kindle: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 6, knows: [magic_1]}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Kindle on H
    summon hellhound
expect:
  refused:
    Ada: [{why: Kindle}]
  position:
    warlocks: {Ada: {mana: 4}}
    provinces: {EH: {owner: Ada, pieces: {}}}
