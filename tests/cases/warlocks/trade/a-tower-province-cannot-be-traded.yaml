game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, mana: 5}
trades:
  - {Ada: {provinces: [EH]}, Bo: {mana: 5}}
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {}}}
    warlocks: {Bo: {mana: 7}}
  events:
    - {event: Traded, why: Tower Province}
