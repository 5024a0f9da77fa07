game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 2}, improvements: [generator], node: true}
trades:
  - {Ada: {provinces: [H]}, Bo: {}}
orders:
  Bo: |
    move 1 army from H to WH
  Ada: |
    move 1 army from H to EH
expect:
  refused:
    Bo: [{why: stay put}]
    Ada: [{why: traded away}]
  position:
    provinces: {H: {owner: Bo, pieces: {army: 2}, improvements: [generator], node: true}}
    warlocks: {Bo: {mana: 7}}
