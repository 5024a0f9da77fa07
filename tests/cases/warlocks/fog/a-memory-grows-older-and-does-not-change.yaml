game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 5
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    LF: {pieces: {army: 6}}
  fog:
    seen: {Ada: {Lower Fenn: {age: 2, owner: Bo, pieces: {army: 1}}}}
expect:
  position:
    fog: {seen: {Ada: {LF: {age: 3, pieces: {army: 1}}}}}
