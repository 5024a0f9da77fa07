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
    H: {owner: Ada, pieces: {army: 1, avian: 1}}
    WH: {pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H, traits: [beastmaster]}
orders:
  Ada: |
    move 1 army, 1 avian and Maya from H to WH
rolls: [[3, 5], [4, 4]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1, avian: 1}}}
