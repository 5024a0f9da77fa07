game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: WG}
    Cy: {tower: J}
  provinces:
    LF: {owner: Ada, pieces: {army: 1}}
    SF: {owner: Bo, pieces: {army: 1}}
orders:
  Bo: |
    move 1 army from SF to LF
rolls: [[5, 4]]
expect:
  position:
    provinces: {LF: {owner: Bo, pieces: {army: 1}}}
    warlocks: {Ada: {tower: EH}}
