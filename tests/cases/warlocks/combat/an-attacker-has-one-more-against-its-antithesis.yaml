game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
    selkie: {attack: 1, defense: 1, move: 2, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {hellhound: 1}}
    WH: {owner: Bo, pieces: {selkie: 1}}
orders:
  Ada: |
    move 1 hellhound from H to WH
rolls: [[3, 4]]
expect:
  position:
    provinces: {WH: {owner: Ada, pieces: {hellhound: 1, selkie: 0}}}
