game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
  heroes:
    Maya: {employer: Ada, at: H}
trades:
  - {Ada: {provinces: [H]}, Bo: {}}
expect:
  position:
    heroes: {Maya: {at: EH, employer: Ada, captor: null}}
