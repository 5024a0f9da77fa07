game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
    selkie: {attack: 1, defense: 1, move: 2, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {hellhound: 1}}
    D: {owner: Bo, pieces: {selkie: 1}}
orders:
  Ada: |
    move 1 hellhound from H to WH
  Bo: |
    move 1 selkie from D to WH
rolls: [[3, 4]]
expect:
  position:
    provinces: {WH: {owner: null, pieces: {}}, H: {owner: Ada, pieces: {}}, D: {owner: Bo, pieces: {}}}
  events:
    - {event: Battle, duels: [{result: both_die}]}
