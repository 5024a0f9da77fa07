game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 10}
    Bo: {tower: LF}
orders:
  Ada: |
    summon golem
expect:
  refused:
    Ada: [{why: Hellhounds}]
