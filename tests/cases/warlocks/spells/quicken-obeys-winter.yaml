game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    quicken: {cost: 6, effects: [{kind: spawn, what: army, usual_rules: true}]}
  deities:
    mahnya: {passives: [{kind: modify, stat: army_limit, amount: 2}]}
position:
  turn: 4
  warlocks:
    Ada: {tower: EH, deity: mahnya, mana: 6}
    Bo: {tower: LF}
orders:
  Ada: |
    cast Quicken
expect:
  refused:
    Ada: [{why: Winter}]
