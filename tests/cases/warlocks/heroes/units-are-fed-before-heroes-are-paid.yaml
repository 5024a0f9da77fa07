game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    selkie: {attack: 1, defense: 1, move: 2, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 3}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {selkie: 1}}
  heroes:
    Maya: {employer: Ada, at: EH, pay: 3}
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {selkie: 1}}}
    heroes: {Maya: {unpaid: 1}}
    warlocks: {Ada: {mana: 1}}
