game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, school: fire}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}, node: true}
orders:
  Ada: |
    build keep in WH
    summon 2 hellhounds
    donate all
    move 1 army from H to WH
    harvest H
    research Magic I
expect:
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 1}, improvements: [keep]}}
    warlocks: {Ada: {research: 7}}
  events:
    - {event: Mustered, kind: hellhound, count: 2}
