game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    D: {owner: Bo, pieces: {army: 1}}
    LC: {owner: Cy, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
  Bo: |
    move 1 army from D to WH
  Cy: |
    move 1 army from LC to WH
rolls: [[8, 1], [8, 1]]
expect:
  position:
    provinces: {WH: {owner: Ada, pieces: {army: 1}}}
  events:
    - {event: Battle, duels: [{rivals: true}, {rivals: true}]}
