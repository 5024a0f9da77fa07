game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    tithe: {name: Tithe, cost: 1, target: none, effects: [{kind: gain, mana: 5}, {kind: spawn, what: army, count: 2}]}
position:
  warlocks:
    Ada: {tower: EH, mana: 1}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Tithe
expect:
  position:
    warlocks: {Ada: {mana: 7}}
    provinces: {EH: {owner: Ada, pieces: {army: 2}}}
