game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    bolt: {cost: 4, effects: [{kind: strike, count: 1, chance: 35}]}
    veil: {cost: 3, effects: [{kind: ward}]}
  deities:
    vutar: {passives: [{kind: modify, stat: attack, amount: 1, pieces: armies}]}
position:
  warlocks:
    Ada: {tower: EH, school: fire, deity: vutar, mana: 15, knows: [magic_1]}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Bolt on H
    cast Veil on H
expect:
  refused:
    Ada: [{why: not your school}, {why: not your deity}]
