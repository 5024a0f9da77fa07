game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  spells:
    overgrowth: {cost: 6, effects: [{kind: bind}]}
  deities:
    mahnya: {passives: [{kind: modify, stat: army_limit, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, deity: mahnya, mana: 6}
    Bo: {tower: LF, mana: 9}
  provinces:
    H: {owner: Bo, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {avian: 1}}
orders:
  Ada: |
    cast Overgrowth on H
  Bo: |
    move 1 army from H to NH
    move 1 avian from WH to H to NR
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1, avian: 0}}, NR: {owner: Bo, pieces: {avian: 1, army: 0}}}
