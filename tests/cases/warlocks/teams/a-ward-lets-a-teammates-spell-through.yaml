game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    doom: {cost: 1, target: anywhere, effects: [{kind: strike, count: 1, chance: 100}]}
    shield: {cost: 1, target: anywhere, effects: [{kind: ward}]}
position:
  warlocks: {Ada: {tower: EH, mana: 5}, Bo: {tower: LF, mana: 5}, Cy: {tower: UK}}
  teams: {Team Sun: [Ada, Bo], Team Moon: [Cy]}
  provinces:
    H: {owner: Cy, pieces: {army: 2}}
orders:
  Ada: cast Doom on H
  Bo: cast Shield on H
expect:
  refused: {}
  position:
    provinces: {H: {pieces: {army: 1}}}
