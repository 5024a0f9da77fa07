game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, project: magic_1}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, improvements: [laboratory, generator]}
  heroes:
    Maya: {employer: Ada, at: EH, traits: [alchemist, scholar]}
orders:
  Ada: |
    move Maya from EH to H
expect:
  position:
    warlocks: {Ada: {research: 2, mana: 4}}
