game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  spells:
    war_drums: {cost: 4, effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
  deities:
    vutar: {passives: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
position:
  warlocks:
    Ada: {tower: EH, deity: vutar, mana: 15}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 1, avian: 1}}
    H: {pieces: {army: 1}}
orders:
  Ada: |
    cast War Drums on H
    move 1 army, 1 avian from EH to H
rolls: [[3, 5], [3, 4]]
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1, avian: 1}}, H: {owner: null, pieces: {army: 1, avian: 0}}}
