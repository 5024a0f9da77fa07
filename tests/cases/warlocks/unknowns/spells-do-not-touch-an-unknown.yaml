game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    bolt: {cost: 4, effects: [{kind: strike, chance: 100}]}
    overgrowth: {cost: 6, effects: [{kind: bind}]}
  deities:
    mahnya: {passives: [{kind: modify, stat: army_limit, amount: 2}]}
position:
  warlocks:
    Ada: {tower: EH, school: storm, deity: mahnya, mana: 10, knows: [magic_1]}
    Bo: {tower: LF}
  unknowns:
    - {at: H}
  provinces:
    WH: {node: true}
orders:
  Ada: |
    cast Bolt on H
    cast Overgrowth on H
expect:
  position:
    unknowns: [{at: WH}]
