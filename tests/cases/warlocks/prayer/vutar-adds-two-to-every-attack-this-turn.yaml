game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    avian: {attack: 1, defense: 0, move: 2, upkeep: 3}
  topics:
    sanctum: {effects: [{kind: modify, stat: temples, amount: 1}]}
  deities:
    vutar:
      passives: [{kind: modify, stat: attack, amount: 1, pieces: armies}]
      prayer: {effects: [{kind: modify, stat: attack, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, deity: vutar, mana: 15, knows: [sanctum]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {avian: 1}, improvements: [temple]}
    H: {pieces: {army: 1}}
orders:
  Ada: |
    pray
    move 1 avian from EH to H
rolls: [[1, 4]]
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {avian: 1, army: 0}, improvements: [temple]}}
  events:
    - {event: Battle, duels: [{result: attacker_retreats}]}
