game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 15}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1}}
orders:
  Ada: |
    raise army
    summon hellhound
    move 2 armies from EH to H
    move 1 hellhound from EH to H
expect:
  refused:
    Ada: [{why: New pieces}, {why: New pieces}]
  position:
    provinces: {H: {owner: null, pieces: {}}}
