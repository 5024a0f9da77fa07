game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 25, knows: [magic_3], ritual: {spell: second_sun, done: 3, sites: [H, SZ]}}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
    LZ: {owner: Ada}
    SZ: {owner: Ada}
    WH: {owner: Bo, pieces: {army: 1}}
orders:
  Ada: cast The Second Sun
  Bo: move 1 army from WH to H
expect:
  winners: []
  position:
    warlocks: {Ada: {ritual: null}}
