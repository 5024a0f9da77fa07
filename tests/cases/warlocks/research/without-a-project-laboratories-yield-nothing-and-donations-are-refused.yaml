game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [laboratory]}
orders:
  Ada: |
    donate 2
expect:
  refused:
    Ada: [{why: no project}]
  position:
    warlocks: {Ada: {research: 0, mana: 7}}
