game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH}
  provinces:
    D: {node: true}
expect:
  position:
    unknowns: [{at: D, heading: null}]
    provinces: {D: {owner: null, pieces: {}, node: true}}
