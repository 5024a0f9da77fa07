game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: D, attack: 6, defense: 0}
  provinces:
    WH: {node: true}
    H: {owner: Ada, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
rolls: [[7, 1]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}, WH: {owner: null, pieces: {}, node: true}}
    unknowns: [{at: D}]
