game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH, attack: 4, defense: 2}
  provinces:
    WH: {node: true}
    H: {owner: Ada, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
rolls: [[6, 4]]
expect:
  position:
    provinces: {WH: {owner: null, pieces: {}, node: false}, H: {owner: Ada, pieces: {army: 1}}}
