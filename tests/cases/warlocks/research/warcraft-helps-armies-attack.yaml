game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    warcraft_1: {effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
    warcraft_2: {effects: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [warcraft_1, warcraft_2]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
rolls: [[3, 5]]
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}}
  events:
    - {event: Battle, duels: [{attacker: {bonuses: [[Warcraft, 2]]}}]}
