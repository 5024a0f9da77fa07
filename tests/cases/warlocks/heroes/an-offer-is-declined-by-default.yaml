game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  heroes:
    Maya: {at: EH, traits: [general], pay: 3}
expect:
  position:
    heroes: {}
  events:
    - {event: HeroChanged, what: declined}
