game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 100, independent_keep: 0}
  spells:
    second_sun: {cost: 60, effects: [{kind: ritual}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 61, knows: [magic_1, magic_2, magic_3]}
    Bo: {tower: LF}
orders:
  Ada: |
    cast The Second Sun
    build vault in EH
expect:
  winners: [Ada]
  ending: spell
  position:
    warlocks: {Ada: {mana: 1}}
    provinces: {H: {owner: null, pieces: {}}, EH: {owner: Ada, pieces: {}, improvements: [vault]}}
