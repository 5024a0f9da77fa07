game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0, hero_returns: 100}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo}
  heroes:
    Maya: {employer: Ada, captor: Bo, at: H, pay: 3}
expect:
  position:
    heroes: {Maya: {at: EH, employer: Ada, captor: null}}
    warlocks: {Ada: {mana: 4}}
