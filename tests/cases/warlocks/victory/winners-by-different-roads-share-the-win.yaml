game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    second_sun: {cost: 60, effects: [{kind: ritual}]}
  victory:
    provinces: 2
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, school: fire, mana: 60, knows: [magic_3]}
  provinces:
    H: {owner: Ada}
orders:
  Bo: |
    cast The Second Sun
expect:
  winners: [Ada, Bo]
