game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 100, independent_keep: 100}
position:
  turn: 3
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
expect:
  position:
    provinces: {WH: {owner: null, pieces: {army: 1}, improvements: []}, H: {owner: Ada, pieces: {}}}
