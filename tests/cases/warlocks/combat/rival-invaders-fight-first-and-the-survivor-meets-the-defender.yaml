game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, mana: 9}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    D: {owner: Bo, pieces: {hellhound: 1}}
    WH: {pieces: {army: 1}, improvements: [keep]}
orders:
  Ada: |
    move 1 army from H to WH
  Bo: |
    move 1 hellhound from D to WH
rolls: [[4, 3], [5, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {hellhound: 1, army: 0}, improvements: [keep]}, H: {owner: Ada, pieces: {}}}
