game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    selkie: {attack: 1, defense: 1, move: 2, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {selkie: 1}}
    WH: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 selkie from EH to H to WH
rolls: [[3, 4]]
expect:
  position:
    provinces: {H: {owner: null, pieces: {}}, EH: {owner: Ada, pieces: {selkie: 1, army: 0}}}
