game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    stolen_sky: {cost: 60, effects: [{kind: ritual}]}
    unending_thunder: {cost: 60, effects: [{kind: ritual}]}
position:
  warlocks:
    Ada: {tower: EH, school: air, mana: 60, knows: [magic_3]}
    Bo: {tower: LF, school: storm, mana: 60, knows: [magic_3]}
    Cy: {tower: J}
orders:
  Ada: |
    cast The Stolen Sky
  Bo: |
    cast The Unending Thunder
expect:
  winners: [Ada, Bo]
