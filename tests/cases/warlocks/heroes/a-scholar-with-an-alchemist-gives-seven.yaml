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
    EH: {improvements: [laboratory]}
  heroes:
    Maya: {employer: Ada, at: EH, traits: [alchemist, scholar]}
expect:
  position:
    warlocks: {Ada: {research: 7}}
