game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 15}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, golem: 2}}
orders:
  Ada: |
    raise army
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 2, golem: 2}}}
