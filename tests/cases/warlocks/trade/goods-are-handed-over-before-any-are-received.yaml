game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 15}
    Bo: {tower: LF, mana: 15}
trades:
  - {Ada: {mana: 10}, Bo: {mana: 10}}
expect:
  position:
    warlocks: {Ada: {mana: 15}, Bo: {mana: 15}}
  events:
    - {event: ManaChanged, seat: Bo, cause: trade, amount: 10, lost: 0}
