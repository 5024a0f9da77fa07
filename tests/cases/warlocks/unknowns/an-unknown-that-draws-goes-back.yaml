game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH, attack: 3, defense: 3}
  provinces:
    H: {owner: Ada, pieces: {army: 1}, node: true}
rolls: [[1, 4]]
expect:
  position:
    unknowns: [{at: WH, newborn: false}]
    provinces: {H: {owner: Ada, pieces: {army: 1}, node: true}}
