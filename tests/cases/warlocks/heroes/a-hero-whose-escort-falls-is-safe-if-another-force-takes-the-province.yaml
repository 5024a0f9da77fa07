game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {hellhound: 1}}
    NH: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H}
orders:
  Ada: |
    move 1 hellhound and Maya from H to WH
    move 1 army from NH to WH
rolls: [[1, 8], [8, 1]]
expect:
  position:
    heroes: {Maya: {at: WH, captor: null}}
