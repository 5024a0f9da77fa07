game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  heroes:
    Maya: {employer: Ada, at: EH, pay: 5, unpaid: 1}
orders:
  Ada: |
    dismiss Maya
expect:
  position:
    heroes: {}
    warlocks: {Ada: {mana: 12}}
