game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 100, independent_keep: 100}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    WH: {pieces: {army: 1}}
    D: {pieces: {army: 1}, improvements: [keep]}
expect:
  position:
    provinces:
      WH: {owner: null, pieces: {army: 1}, improvements: [keep]}
      D: {owner: null, pieces: {army: 1}, improvements: [keep]}
