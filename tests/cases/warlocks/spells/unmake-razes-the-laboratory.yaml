game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    unmake: {cost: 6, effects: [{kind: raze, improvement: laboratory}]}
  deities:
    seios: {passives: [{kind: modify, stat: research_per_temple, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: seios, mana: 6}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo, improvements: [laboratory, vault]}
orders:
  Ada: |
    cast Unmake on H
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {}, improvements: [vault]}}
