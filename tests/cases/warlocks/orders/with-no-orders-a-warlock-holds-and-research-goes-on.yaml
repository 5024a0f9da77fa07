game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, project: magic_1}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}, improvements: [laboratory]}
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}, improvements: [laboratory]}}
    warlocks: {Ada: {research: 2}}
    turn: 2
