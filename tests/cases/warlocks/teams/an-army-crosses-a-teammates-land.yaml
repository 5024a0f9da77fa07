game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
  teams: {Team Sun: [Ada, Bo], Team Moon: [Cy]}
  provinces:
    EH: {pieces: {army: 2}}
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: move 2 armies from EH to WH
expect:
  accepted: {Ada: [move 2 armies from East Heor to Heor to West Heor]}
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1}}, WH: {owner: Ada, pieces: {army: 2}}}
