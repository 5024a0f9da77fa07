game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 6, project: magic_1}
    Bo: {tower: LF}
orders:
  Ada: |
    summon hellhound
    donate 5
expect:
  refused:
    Ada: [{why: summon}]
  position:
    provinces: {EH: {owner: Ada, pieces: {hellhound: 1}}}
    warlocks: {Ada: {research: 0}}
