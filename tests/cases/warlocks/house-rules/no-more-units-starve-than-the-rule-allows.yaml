game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  starvation: 3
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {avian: 20}}
expect:
  position:
    provinces: {EH: {pieces: {avian: 17}}}
