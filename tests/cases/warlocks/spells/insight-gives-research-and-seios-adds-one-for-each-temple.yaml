game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    insight: {cost: 4, effects: [{kind: gain, research: 6}]}
  topics:
    magic_1: {cost: 20}
  deities:
    seios: {passives: [{kind: modify, stat: research_per_temple, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: seios, mana: 4, project: magic_1}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
    H: {owner: Ada, improvements: [temple]}
orders:
  Ada: |
    cast Insight
expect:
  position:
    warlocks: {Ada: {research: 8}}
