game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    seios:
      passives: [{kind: modify, stat: research_per_temple, amount: 1}]
      prayer: {effects: [{kind: gain, research: 30}]}
position:
  warlocks:
    Ada: {tower: EH, deity: seios, mana: 10}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
    H: {owner: Ada, improvements: [temple]}
    WH: {owner: Ada, improvements: [temple]}
    NH: {owner: Ada}
    LH: {owner: Ada}
orders:
  Ada: |
    pray
expect:
  events:
    - {event: Prayed, piety: 50}
