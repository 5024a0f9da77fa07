game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    magic_1: {cost: 20}
position:
  warlocks:
    Ada: {tower: EH, project: magic_1}
    Bo: {tower: LF}
orders:
  Ada: |
    build generator in EH
    build laboratory in EH
expect:
  position:
    warlocks: {Ada: {mana: 4, research: 2}}
