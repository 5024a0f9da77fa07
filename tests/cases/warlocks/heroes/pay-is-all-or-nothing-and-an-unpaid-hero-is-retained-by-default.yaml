game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 2}
    Bo: {tower: LF}
  heroes:
    Maya: {employer: Ada, at: EH, pay: 5}
expect:
  position:
    warlocks: {Ada: {mana: 4}}
    heroes: {Maya: {unpaid: 1}}
