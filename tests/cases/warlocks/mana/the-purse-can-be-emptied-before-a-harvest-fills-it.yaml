game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
  topics:
    magic_2: {cost: 60}
position:
  warlocks:
    Ada: {tower: EH, mana: 15, project: magic_2, school: fire}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, node: true}
orders:
  Ada: |
    harvest H
    donate 15
    summon 3 hellhounds
expect:
  position:
    warlocks: {Ada: {research: 15}}
  events:
    - {event: Mustered, kind: hellhound, count: 3}
