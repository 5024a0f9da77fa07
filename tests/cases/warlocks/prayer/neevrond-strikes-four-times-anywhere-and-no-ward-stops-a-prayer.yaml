game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    sanctum: {effects: [{kind: modify, stat: temples, amount: 1}]}
    wardstone: {effects: [{kind: ward}]}
  deities:
    neevrond:
      passives: [{kind: modify, stat: mana_per_kill, amount: 2}]
      prayer: {effects: [{kind: strike, count: 4, chance: 100}]}
position:
  warlocks:
    Ada: {tower: EH, deity: neevrond, mana: 10, knows: [sanctum]}
    Bo: {tower: LF, knows: [wardstone]}
  provinces:
    EH: {improvements: [temple]}
    LF: {pieces: {army: 5}}
orders:
  Ada: |
    pray on LF
expect:
  position:
    provinces: {LF: {owner: Bo, pieces: {army: 1}}}
