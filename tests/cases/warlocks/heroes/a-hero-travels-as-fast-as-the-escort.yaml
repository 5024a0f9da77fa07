game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
position:
  warlocks:
    Ada: {tower: EH, mana: 9}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {avian: 1}}
  heroes:
    Maya: {employer: Ada, at: EH}
orders:
  Ada: |
    move 1 avian and Maya from EH to H to WH
expect:
  position:
    heroes: {Maya: {at: WH}}
