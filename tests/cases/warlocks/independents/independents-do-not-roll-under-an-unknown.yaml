game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 100, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: D}
  provinces:
    D: {node: true}
expect:
  position:
    provinces: {D: {owner: null, pieces: {}, node: false}, WH: {owner: null, pieces: {army: 1}}}
