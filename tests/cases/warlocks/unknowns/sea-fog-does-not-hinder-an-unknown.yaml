game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    sea_fog: {cost: 4, effects: [{kind: modify, stat: rolls, amount: -1, whose: enemies}]}
position:
  warlocks:
    Ada: {tower: EH, school: water, mana: 4, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
  unknowns:
    - {at: H, attack: 3, defense: 3, newborn: true}
orders:
  Ada: |
    cast Sea Fog on H
rolls: [[2, 4]]
expect:
  position:
    provinces: {H: {owner: null, pieces: {}}}
