game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    selkie: {attack: 1, defense: 1, move: 2, upkeep: 4}
position:
  turn: 4
  warlocks:
    Ada: {tower: EH, school: water, mana: 10}
    Bo: {tower: LF}
orders:
  Ada: |
    summon selkie
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {selkie: 1}}}
