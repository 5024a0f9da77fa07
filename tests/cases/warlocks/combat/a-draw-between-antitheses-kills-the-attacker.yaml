game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, mana: 9}
  provinces:
    H: {owner: Ada, pieces: {avian: 1}}
    WH: {owner: Bo, pieces: {golem: 1}}
orders:
  Ada: |
    move 1 avian from H to WH
rolls: [[4, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {golem: 1, avian: 0}}, H: {owner: Ada, pieces: {}}}
