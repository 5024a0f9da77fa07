game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    toil:
      name: Toil
      target: none
      effects: [{kind: modify, stat: builds, amount: 1}, {kind: modify, stat: income, amount: 3}]
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    build keep in EH
    build vault in EH
    build temple in EH
    cast Toil
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {}, improvements: [keep, vault, temple]}}
    warlocks: {Ada: {mana: 5}}
