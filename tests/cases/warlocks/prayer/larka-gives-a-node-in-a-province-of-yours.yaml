game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    sanctum: {effects: [{kind: modify, stat: temples, amount: 1}]}
  deities:
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}], prayer: {effects: [{kind: spawn, what: node}]}}
position:
  warlocks:
    Ada: {tower: EH, deity: larka, mana: 10, knows: [sanctum]}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
orders:
  Ada: |
    pray on H
    pray on EH
expect:
  refused:
    Ada: [{why: own land}]
  position:
    provinces: {EH: {owner: Ada, pieces: {}, improvements: [temple], node: true}}
    warlocks: {Ada: {mana: 6}}
