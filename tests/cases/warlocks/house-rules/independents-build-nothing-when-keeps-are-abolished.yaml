game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 100}
  improvements:
    keep: null
  spells:
    quake: null
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {pieces: {army: 1}}
expect:
  position:
    provinces: {H: {improvements: []}}
