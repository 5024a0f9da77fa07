game: warlocks
rules:
  chances: {node: 0, unknown: 100, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 2
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
expect:
  position:
    unknowns: []
