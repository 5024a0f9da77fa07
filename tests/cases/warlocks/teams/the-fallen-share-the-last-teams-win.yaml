game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: WH}}
  fallen: {Di: {turn: 1, tower: UK}}
  teams: {Team Sun: [Ada, Bo, Di], Team Moon: [Cy]}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
orders:
  Ada: move 1 army from H to WH
expect:
  ending: elimination
  winners: [Ada, Bo, Di]
