game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: D}
  provinces:
    D: {node: true}
    T: {node: true}
expect:
  position:
    unknowns: [{at: D, heading: T}]
    provinces: {D: {owner: null, pieces: {}, node: false}}
