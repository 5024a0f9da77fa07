game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF}
  unknowns:
    - {at: H, attack: 6}
  provinces:
    H: {node: true}
    EH: {pieces: {avian: 1}}
orders:
  Ada: |
    move 1 avian from EH to H to WH
rolls: [[8, 1]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {avian: 1}, node: false}, WH: {owner: null, pieces: {}}}
