game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}], prayer: {effects: [{kind: spawn, what: node}]}}
position:
  warlocks:
    Ada: {tower: EH, deity: larka, mana: 10}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple], node: true}
orders:
  Ada: |
    pray on EH
expect:
  refused:
    Ada: [{why: already has}]
