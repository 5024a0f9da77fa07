game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF, mana: 9}
  provinces:
    EH: {pieces: {avian: 1}}
    D: {owner: Bo, pieces: {avian: 1}}
orders:
  Ada: |
    move 1 avian from EH to H to NH
  Bo: |
    move 1 avian from D to WH to H
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {avian: 1}}, NH: {owner: Ada, pieces: {avian: 1}}}
