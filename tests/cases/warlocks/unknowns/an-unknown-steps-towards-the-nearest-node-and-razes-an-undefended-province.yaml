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
    WH: {owner: Ada, improvements: [temple]}
    H: {node: true}
    SB: {node: true}
expect:
  position:
    provinces: {WH: {owner: null, pieces: {}, improvements: []}}
    unknowns: [{at: WH, heading: H}]
