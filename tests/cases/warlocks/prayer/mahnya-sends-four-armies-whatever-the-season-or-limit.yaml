game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    sanctum: {effects: [{kind: modify, stat: temples, amount: 1}]}
  deities:
    mahnya:
      passives: [{kind: modify, stat: army_limit, amount: 2}]
      prayer: {effects: [{kind: spawn, what: army, count: 4}]}
position:
  turn: 4
  warlocks:
    Ada: {tower: EH, deity: mahnya, mana: 10, knows: [sanctum]}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {army: 5}, improvements: [temple]}
orders:
  Ada: |
    pray
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 9}, improvements: [temple]}}
