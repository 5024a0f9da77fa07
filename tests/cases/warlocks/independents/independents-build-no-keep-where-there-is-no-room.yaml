game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 100}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    WH: {pieces: {army: 1}, improvements: [vault, temple, generator]}
expect:
  position:
    provinces: {WH: {owner: null, pieces: {army: 1}, improvements: [vault, temple, generator]}}
