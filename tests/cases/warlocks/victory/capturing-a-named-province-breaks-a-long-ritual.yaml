game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    second_sun: {cost: 20, effects: [{kind: ritual, turns: 4, sites: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 20, knows: [magic_3], ritual: {spell: second_sun, done: 3, sites: [H, WH]}}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
    WH: {owner: Ada}
    D: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    cast The Second Sun
  Bo: |
    move 1 army from D to WH
expect:
  position:
    warlocks: {Ada: {ritual: null}}
  ending: null
