game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    knell: {cost: 7, effects: [{kind: strike, chance: 100}]}
  deities:
    neevrond: {passives: [{kind: modify, stat: mana_per_kill, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, deity: neevrond, mana: 7}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo}
  heroes:
    Maya: {employer: Ada, at: H}
orders:
  Ada: |
    move 1 army and Maya from H to NH
  Bo: |
    cast Knell on H
expect:
  position:
    heroes: {Maya: {at: H, captor: null}}
    provinces: {NH: {owner: null, pieces: {}}}
