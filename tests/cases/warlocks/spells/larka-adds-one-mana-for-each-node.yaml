game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: larka}
    Bo: {tower: LF}
  provinces:
    EH: {node: true}
    H: {owner: Ada, node: true}
expect:
  position:
    warlocks: {Ada: {mana: 10}}
