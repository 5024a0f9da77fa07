game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 15}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [generator]}
  heroes:
    Maya: {employer: Ada, at: EH, pay: 4}
expect:
  position:
    warlocks: {Ada: {mana: 15}}
