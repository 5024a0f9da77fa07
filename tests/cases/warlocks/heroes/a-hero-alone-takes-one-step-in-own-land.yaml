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
    Maya: {employer: Ada, at: EH}
orders:
  Ada: |
    move Maya from EH to NR
    move Maya from EH to H
expect:
  refused:
    Ada: [{why: own land}]
  position:
    heroes: {Maya: {at: H}}
