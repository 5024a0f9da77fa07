game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  starvation: 10
position:
  warlocks:
    Ada: {tower: EH, mana: 1}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {avian: 2, thunderwyrm: 2}}
expect:
  position:
    provinces: {EH: {pieces: {avian: 1}}}
