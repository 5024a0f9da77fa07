game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  spells:
    mire: {name: Mire, effects: [{kind: modify, stat: move, amount: -1, whose: enemies}]}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, mana: 9}
  provinces:
    H: {owner: Bo, pieces: {army: 1, avian: 1}}
orders:
  Ada: |
    cast Mire on H
  Bo: |
    move 1 army from H to WH
    move 1 avian from H to NH
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1, avian: 0}}, NH: {owner: Bo, pieces: {avian: 1, army: 0}}}
