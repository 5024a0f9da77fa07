game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  combat: {interception: false}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
    LZ: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: |
    move 1 army from H to WH
  Bo: |
    move 1 army from LZ to H
rolls: [[4, 4], [1, 8]]
expect:
  position:
    provinces: {H: {owner: Bo, pieces: {army: 1}}}
