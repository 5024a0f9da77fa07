game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, pieces: {army: 1}}
    D: {owner: Ada}
    ND: {owner: Ada}
    WD: {owner: Ada}
    SD: {owner: Ada}
    NH: {owner: Ada}
    LH: {owner: Ada}
    UJ: {owner: Ada}
    WJ: {owner: Ada}
    LJ: {owner: Ada}
    SJ: {owner: Ada}
    B: {owner: Ada}
    NB: {owner: Ada}
    UB: {owner: Ada}
    EB: {owner: Ada}
    SB: {owner: Ada}
    C: {owner: Ada}
    UC: {owner: Ada}
    WC: {owner: Ada}
    LC: {owner: Ada}
    F: {owner: Ada}
    NF: {owner: Ada}
    WF: {owner: Ada}
    EF: {owner: Ada}
    G: {owner: Ada}
orders:
  Ada: |
    move 1 army from H to WH
expect:
  winners: []
  ending: null
