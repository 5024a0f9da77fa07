game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  spells:
    tailwind: {cost: 4, effects: [{kind: modify, stat: move, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 15, knows: [magic_1]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, avian: 1}}
orders:
  Ada: |
    cast Tailwind on EH
    move 1 army from EH to H to NH
    move 1 avian from EH to H to WH to D
expect:
  position:
    provinces: {NH: {owner: Ada, pieces: {army: 1, avian: 0}}, D: {owner: Ada, pieces: {avian: 1, army: 0}}}
