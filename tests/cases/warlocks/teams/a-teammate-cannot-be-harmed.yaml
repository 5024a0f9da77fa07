game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH, deity: neevrond, mana: 10}, Bo: {tower: LF}, Cy: {tower: UK}}
  teams: {Team Sun: [Ada, Bo], Team Moon: [Cy]}
  provinces:
    EH: {pieces: {army: 1}}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from EH to H
    cast Knell on H
    betray Bo
expect:
  refused: {Ada: [{why: but not stop}, {why: your ally Bo}, {why: win or lose together}]}
