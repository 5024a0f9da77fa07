game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}], prayer: {effects: [{kind: spawn, what: node}]}}
  base:
    temples: 1
position:
  warlocks:
    Ada: {tower: EH, mana: 10, deity: larka}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
    H: {owner: Ada, improvements: [temple]}
    WH: {owner: Ada, improvements: [temple]}
orders:
  Ada: |
    pray on H
    pray on WH
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {}, improvements: [temple], node: false}, WH: {node: true}}
