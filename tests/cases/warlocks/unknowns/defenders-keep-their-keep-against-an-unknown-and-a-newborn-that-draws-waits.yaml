game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}, improvements: [keep]}
  unknowns:
    - {at: H, attack: 4, defense: 2, newborn: true}
rolls: [[2, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}, improvements: [keep]}}
    unknowns: [{at: H, newborn: true}]
