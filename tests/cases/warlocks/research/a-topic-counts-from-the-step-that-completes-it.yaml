game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    attunement_1: {cost: 20, effects: [{kind: modify, stat: income, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, project: attunement_1, research: 20}
    Bo: {tower: LF}
expect:
  position:
    warlocks: {Ada: {knows: [attunement_1], mana: 4}}
