game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    sanctum: {effects: [{kind: modify, stat: temples, amount: 1}]}
  deities:
    seios:
      passives: [{kind: modify, stat: research_per_temple, amount: 1}]
      prayer: {effects: [{kind: gain, research: 30}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [sanctum], deity: seios, mana: 10}
    Bo: {tower: LF}
orders:
  Ada: |
    pray
expect:
  events:
    - {event: Prayed, piety: 50}
