game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    second_sun: {cost: 20, effects: [{kind: ritual, turns: 4, sites: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 20, knows: [magic_3]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
orders:
  Ada: |
    cast The Second Sun on Heor and East Heor
expect:
  refused:
    Ada: [{why: besides the Tower}]
