game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_2: {cost: 60}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF, mana: 12, project: magic_2}
trades:
  - {Ada: {mana: 10}, Bo: {}}
orders:
  Bo: |
    donate all
expect:
  position:
    warlocks: {Bo: {research: 15}}
