game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    WH: {owner: Bo, pieces: {army: 1}}
  heroes:
    Aldric: {employer: Ada, at: EH, traits: [general]}
orders:
  Ada: |
    move Aldric from EH to H
  Bo: |
    move 1 army from WH to H
rolls: [[5, 4]]
expect:
  position:
    provinces: {WH: {owner: Bo, pieces: {army: 1}}}
