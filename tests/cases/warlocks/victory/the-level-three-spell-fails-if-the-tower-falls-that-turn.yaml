game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    waking_mountain: {cost: 60, effects: [{kind: ritual}]}
position:
  warlocks:
    Ada: {tower: EH, school: earth, mana: 60, knows: [magic_3]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast The Waking Mountain
  Bo: |
    move 1 army from H to EH
expect:
  winners: [Bo]
  ending: elimination
