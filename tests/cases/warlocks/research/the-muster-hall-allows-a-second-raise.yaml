game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    muster_hall: {effects: [{kind: modify, stat: raises, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, knows: [muster_hall]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, improvements: [keep]}
orders:
  Ada: |
    raise army
    raise army at H
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}, H: {owner: Ada, pieces: {army: 1}, improvements: [keep]}}
