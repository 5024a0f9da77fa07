game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0, hero_returns: 100}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
  heroes:
    Maya: {employer: Ada, at: H}
  unknowns:
    - {at: H, newborn: true}
expect:
  position:
    heroes: {Maya: {at: EH, captor: null}}
