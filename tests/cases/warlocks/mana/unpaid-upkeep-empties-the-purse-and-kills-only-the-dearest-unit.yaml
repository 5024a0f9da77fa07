game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
    thunderwyrm: {attack: 3, defense: 2, move: 1, upkeep: 7}
position:
  warlocks:
    Ada: {tower: EH, mana: 3}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, avian: 2}}
    H: {owner: Ada, pieces: {thunderwyrm: 2, golem: 1}}
expect:
  position:
    warlocks: {Ada: {mana: 0}}
    provinces:
      EH: {owner: Ada, pieces: {army: 1, avian: 2, thunderwyrm: 0, golem: 0}}
      H: {owner: Ada, pieces: {thunderwyrm: 1, golem: 1, army: 0, avian: 0}}
