game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    knell: {cost: 7, effects: [{kind: strike, chance: 100}]}
  deities:
    neevrond: {passives: [{kind: modify, stat: mana_per_kill, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, deity: neevrond, mana: 7}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo, pieces: {army: 3}}
orders:
  Ada: |
    cast Knell on H
  Bo: |
    move 3 armies from H to WH
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 2}}, H: {owner: Bo, pieces: {}}}
    warlocks: {Ada: {mana: 2}}
