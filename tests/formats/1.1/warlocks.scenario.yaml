game: warlocks
version: 1
position:
  turn: 3
  warlocks:
    Ada: {tower: WG, school: water, deity: mahnya, mana: 7, project: warcraft_1, research: 12, colour: Red, hex: '#d13b2a'}
    Bo: {tower: EH, school: air, deity: neevrond, mana: 9, project: warcraft_1, research: 19, colour: Blue, hex: '#1f5fd0'}
    Sable: {tower: J, school: storm, deity: larka, mana: 6, project: warcraft_1, research: 14, colour: Gold, hex: '#e0a800'}
  provinces:
    D:
      pieces: {army: 1}
    EB:
      pieces: {army: 1}
    EF:
      pieces: {army: 1}
    EH:
      owner: Bo
      pieces: {army: 1}
      improvements: [generator, laboratory, keep]
    EM:
      pieces: {army: 1}
      node: true
    G:
      owner: Ada
      pieces: {army: 1}
      improvements: [temple]
    H:
      owner: Bo
      pieces: {army: 1}
      improvements: [generator]
      node: true
    J:
      owner: Sable
      pieces: {army: 1}
      improvements: [generator, temple]
    K:
      pieces: {army: 1}
    LF:
      pieces: {army: 1}
    LG:
      pieces: {army: 1}
    LH: {node: true}
    LJ:
      pieces: {army: 1}
    LR:
      pieces: {army: 1}
    LT:
      owner: Ada
      pieces: {army: 1}
      improvements: [temple]
      node: true
    M:
      pieces: {army: 1}
    NB:
      pieces: {army: 1}
      improvements: [keep]
    NF:
      pieces: {army: 1}
    NH:
      pieces: {army: 1}
    NK:
      pieces: {army: 1}
    NR:
      pieces: {army: 1}
    NZ:
      pieces: {army: 1}
    R:
      pieces: {army: 1}
    SB:
      pieces: {army: 1}
      improvements: [keep]
    SF:
      pieces: {army: 1}
      improvements: [keep]
    SG:
      pieces: {army: 1}
    SJ:
      pieces: {army: 1}
      improvements: [keep]
    SM:
      pieces: {army: 1}
    ST:
      pieces: {army: 1}
    SZ:
      pieces: {army: 1}
    T:
      pieces: {army: 1}
    UB:
      pieces: {army: 1}
    UC:
      pieces: {army: 1}
      improvements: [keep]
    UJ:
      pieces: {army: 1}
    UK:
      pieces: {army: 1}
    UM:
      pieces: {army: 1}
    UR:
      pieces: {army: 1}
      improvements: [keep]
    WC:
      pieces: {army: 1}
      improvements: [keep]
    WD:
      pieces: {army: 1}
    WF:
      pieces: {army: 1}
    WG:
      owner: Ada
      pieces: {army: 1}
      improvements: [generator, temple]
    WH:
      pieces: {army: 1}
      improvements: [keep]
    WJ:
      owner: Sable
      pieces: {army: 1}
      improvements: [generator, temple]
    WK:
      pieces: {army: 1}
    WT:
      pieces: {army: 1}
    WZ:
      pieces: {army: 1}
      improvements: [keep]
    Z:
      pieces: {army: 1}
  heroes: {}
  unknowns: []
orders:
  Ada: [raise army at West Gault, donate 7, harvest Lower Tarsk, pray, move 1 army from Gault to South Gault, move 1 army
      from West Gault to East Brann, move 1 army from Lower Tarsk to Tarsk, build generator in Gault, build generator in Lower
      Tarsk]
