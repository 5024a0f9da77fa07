game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    seios:
      passives: [{kind: modify, stat: research_per_temple, amount: 1}]
      prayer: {effects: [{kind: gain, research: 30}]}
position:
  warlocks:
    Ada: {tower: EH, deity: seios, mana: 9}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
orders:
  Ada: |
    pray
expect:
  refused:
    Ada: [{why: costs 10 Mana}]
