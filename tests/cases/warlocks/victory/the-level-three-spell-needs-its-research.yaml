game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    last_tide: {cost: 60, effects: [{kind: ritual}]}
position:
  warlocks:
    Ada: {tower: EH, school: water, mana: 60, knows: [magic_1, magic_2]}
    Bo: {tower: LF}
orders:
  Ada: |
    cast The Last Tide
expect:
  refused:
    Ada: [{why: Magic III}]
