game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 2}}
    WH: {pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H}
orders:
  Ada: |
    move 2 armies and Maya from H to WH
rolls: [[1, 8], [4, 4]]
expect:
  position:
    heroes: {Maya: {at: H, captor: null}}
