game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF, school: fire, research: 7}
trades:
  - {Ada: {mana: 4}, Bo: {research: 6}}
orders:
  Bo: |
    summon hellhound
expect:
  position:
    warlocks: {Ada: {mana: 3, research: 6}, Bo: {research: 1}}
  events:
    - {event: Mustered, seat: Bo, kind: hellhound}
