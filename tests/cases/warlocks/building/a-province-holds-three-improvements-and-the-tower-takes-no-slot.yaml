game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [vault, temple]}
orders:
  Ada: |
    build keep in EH
    build generator in EH
expect:
  refused:
    Ada: [{why: only 3}]
  position:
    provinces: {EH: {owner: Ada, pieces: {}, improvements: [vault, temple, keep]}}
