game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: WH, heading: D}
  provinces:
    D: {owner: Ada, node: true}
orders:
  Ada: |
    harvest D
expect:
  position:
    unknowns: [{at: D}]
    provinces: {D: {owner: null, pieces: {}, node: false}}
