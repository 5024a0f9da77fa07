game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    attunement_1: {effects: [{kind: modify, stat: income, amount: 2}]}
    attunement_2: {effects: [{kind: modify, stat: income, amount: 3}]}
    attunement_3: {effects: [{kind: modify, stat: income, amount: 4}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [attunement_1, attunement_2]}
    Bo: {tower: LF, knows: [attunement_1, attunement_2, attunement_3]}
expect:
  position:
    warlocks: {Ada: {mana: 7}, Bo: {mana: 11}}
