game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {golem: 1}}
orders:
  Ada: |
    disband 1 golem in EH
expect:
  position:
    warlocks: {Ada: {mana: 2}}
    provinces: {EH: {owner: Ada, pieces: {}}}
