game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    hellhound: {attack: 2, defense: 0, move: 1, upkeep: 4}
    golem: {attack: 1, defense: 2, move: 1, upkeep: 4}
position:
  warlocks:
    Ada: {tower: EH, mana: 15}
    Bo: {tower: LF, mana: 15}
  provinces:
    H: {owner: Ada, pieces: {army: 1, hellhound: 1}}
    WH: {owner: Bo, pieces: {army: 1, golem: 1}}
orders:
  Ada: |
    move 1 army, 1 hellhound from H to WH
rolls: [[5, 4], [1, 8], [1, 8]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 1, hellhound: 0, golem: 0}}}
  events:
    - {event: Battle, duels: [{attacker: {kind: hellhound}, defender: {kind: golem}}, {attacker: {kind: hellhound}, defender: {kind: army}}, {attacker: {kind: army}}]}
