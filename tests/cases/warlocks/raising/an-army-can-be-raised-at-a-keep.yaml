game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, improvements: [keep]}
orders:
  Ada: |
    raise army at H
expect:
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}, improvements: [keep]}}
