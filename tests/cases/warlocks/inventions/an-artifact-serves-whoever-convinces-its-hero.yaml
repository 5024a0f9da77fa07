game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  heroes:
    Maya: {employer: Bo, captor: Ada, at: EH, boons: {Purse: [{kind: modify, stat: income, amount: 7}]}}
orders:
  Ada: convince Maya
expect:
  events:
    - {event: ManaChanged, seat: Ada, cause: income, parts: [[Warlock, 2], [Purse, 7]]}
