game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 100, independent_army: 0, independent_keep: 0}
  heroes:
    names: [Maya]
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
expect:
  position:
    heroes: {Maya: {employer: null}}
    warlocks: {Ada: {mana: 2}, Bo: {mana: 2}}
  events:
    - {event: HeroArrived, hero: Maya}
