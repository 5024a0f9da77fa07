game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    sea_fog: {cost: 4, effects: [{kind: modify, stat: rolls, amount: -1, whose: enemies}]}
position:
  warlocks:
    Ada: {tower: EH, school: water, mana: 4, knows: [magic_1]}
    Bo: {tower: LF}
    Cy: {tower: J, school: water, mana: 4, knows: [magic_1]}
  provinces:
    NH: {owner: Cy}
    H: {pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
    EH: {pieces: {army: 1}}
orders:
  Ada: |
    cast Sea Fog on H
  Cy: |
    cast Sea Fog on H
  Bo: |
    move 1 army from WH to H
rolls: [[5, 4]]
expect:
  events:
    - {event: Battle, duels: [{attacker: {bonuses: [[Sea Fog, -1]]}, defender: {bonuses: [[Sea Fog, -1]]}}]}
