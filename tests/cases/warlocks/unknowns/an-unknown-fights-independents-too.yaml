game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH, attack: 6}
  provinces:
    D: {pieces: {army: 1}, improvements: [keep], node: true}
rolls: [[8, 1]]
expect:
  position:
    provinces: {D: {owner: null, pieces: {}, improvements: [], node: true}}
    unknowns: [{at: D}]
