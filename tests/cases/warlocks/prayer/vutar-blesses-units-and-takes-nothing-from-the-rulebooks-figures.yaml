game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 0, upkeep: 0}
position:
  warlocks:
    Ada: {tower: EH, deity: vutar}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, avian: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: |
    raise army
    move 1 avian from EH to H
rolls: [[4, 4]]
expect:
  refused: {}
  position:
    warlocks: {Ada: {mana: 2}}
    provinces: {EH: {pieces: {army: 2}}, H: {owner: Ada}}
