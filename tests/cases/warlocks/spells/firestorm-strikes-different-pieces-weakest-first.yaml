game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  spells:
    firestorm: {cost: 10, effects: [{kind: strike, count: 2, chance: 100}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 10, knows: [magic_2]}
    Bo: {tower: LF, mana: 15}
  provinces:
    H: {owner: Bo, pieces: {army: 1, avian: 1, golem: 1}}
orders:
  Ada: |
    cast Firestorm on H
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {golem: 1, army: 0, avian: 0}}}
