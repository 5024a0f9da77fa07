game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 5}
    Bo: {tower: LF}
trades:
  - {Ada: {mana: 4}, Bo: {}}
orders:
  Ada: |
    summon hellhound
expect:
  refused:
    Ada: [{why: costs 4 Mana}]
  position:
    warlocks: {Bo: {mana: 6}}
