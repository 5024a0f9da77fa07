game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
    mana_well: {effects: [{kind: modify, stat: income, amount: 2}]}
    library: {effects: [{kind: modify, stat: research, amount: 3}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [mana_well, library], project: magic_1}
    Bo: {tower: LF}
expect:
  position:
    warlocks: {Ada: {mana: 4, research: 3}}
