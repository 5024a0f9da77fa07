game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  units:
    imp: {name: Imp, upkeep: 1, needs: magic_1}
position:
  warlocks:
    Ada: {tower: EH, mana: 1}
    Bo: {tower: LF, mana: 1, knows: [magic_1]}
orders:
  Ada: |
    summon imp
  Bo: |
    summon imp
expect:
  refused:
    Ada: [{why: Magic I}]
  position:
    provinces: {LF: {owner: Bo, pieces: {imp: 1}}}
