game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H}
orders:
  Ada: |
    move 1 army and Maya from H to WH
rolls: [[1, 8]]
expect:
  position:
    heroes: {Maya: {at: WH, captor: Bo}}
