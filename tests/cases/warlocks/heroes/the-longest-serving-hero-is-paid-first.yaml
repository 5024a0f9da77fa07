game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 4}
    Bo: {tower: LF}
  heroes:
    Aldric: {at: EH, pay: 3}
    Maya: {employer: Ada, at: EH, pay: 5}
orders:
  Ada: |
    hire Aldric
expect:
  position:
    heroes: {Maya: {unpaid: 0}, Aldric: {unpaid: 1}}
