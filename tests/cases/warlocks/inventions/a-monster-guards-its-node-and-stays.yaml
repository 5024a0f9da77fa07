game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  unknowns:
    - {at: H, name: The Worm, attack: 3, defense: 4, guards: true}
  provinces:
    EH: {pieces: {army: 1}}
    H: {node: true}
orders:
  Ada: move 1 army from EH to H
rolls: [[4, 1]]
expect:
  position:
    unknowns: [{at: H, name: The Worm}]
    provinces:
      H: {node: true}
  events:
    - {event: Battle, monster: The Worm, duels: [{result: defender_wins}]}
