game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 15}
    Bo: {tower: LF}
  unknowns:
    - {at: H, attack: 1, defense: 5}
  provinces:
    EH: {pieces: {army: 1}}
rolls: [[1, 8]]
expect:
  position:
    unknowns: []
  events:
    - {event: ManaChanged, cause: bounty, amount: 0}
