game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 3}}
orders:
  Ada: |
    move 2 armies from H to WH
    move 2 armies from H to NH
expect:
  refused:
    Ada: [{why: already move 2}]
  position:
    provinces: {H: {owner: Ada, pieces: {army: 1}}, WH: {owner: Ada, pieces: {army: 2}}, NH: {owner: null, pieces: {}}}
