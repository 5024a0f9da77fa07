game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 15}
    Bo: {tower: LF}
orders:
  Ada: |
    summon 5 avians
    summon 1 avian
expect:
  refused:
    Ada: [{why: costs 3 Mana}]
  events:
    - {event: Mustered, kind: avian, count: 5, at: EH}
