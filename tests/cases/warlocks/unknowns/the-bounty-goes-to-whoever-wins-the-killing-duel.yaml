game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  unknowns:
    bounty_die: 1
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH, attack: 4, defense: 2}
  provinces:
    WH: {node: true}
    H: {owner: Ada, pieces: {army: 1}}
    D: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
  Bo: |
    move 1 army from D to WH
rolls: [[1, 8], [7, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 1}, node: false}}
    unknowns: []
    warlocks: {Bo: {mana: 3}, Ada: {mana: 2}}
