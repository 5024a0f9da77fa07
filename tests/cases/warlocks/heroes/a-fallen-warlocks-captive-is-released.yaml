game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0, hero_returns: 100}
  victory: {spoils: false}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    H: {owner: Ada}
    WH: {owner: Bo, pieces: {army: 1}}
    SF: {owner: Cy, pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H}
orders:
  Bo: |
    move 1 army from WH to H
  Cy: |
    move 1 army from SF to LF
expect:
  position:
    heroes: {Maya: {at: EH, employer: Ada, captor: null}}
    provinces: {H: {owner: null, pieces: {}}}
