game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF, mana: 9}
  provinces:
    H: {owner: Ada, pieces: {hellhound: 1}}
    WH: {owner: Bo, pieces: {golem: 1}}
orders:
  Ada: |
    move 1 hellhound from H to WH
rolls: [[4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {hellhound: 1, golem: 0}}}
