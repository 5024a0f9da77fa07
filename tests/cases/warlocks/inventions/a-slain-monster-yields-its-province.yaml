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
orders:
  Ada: move 1 army from EH to H
rolls: [[8, 1]]
expect:
  position:
    unknowns: []
    provinces:
      H: {owner: Ada}
  events:
    - {event: UnknownSlain, seat: Ada, monster: The Worm}
