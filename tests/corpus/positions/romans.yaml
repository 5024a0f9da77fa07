game: romans
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      treasury: 600
      manpower: 200
      units:
        1: {at: Rome, troops: {infantry: 100, cavalry: 20}, leader: Fabius}
        2: {at: Rome, troops: {infantry: 40}}
        3: {at: Capua, troops: {infantry: 60}, leader: Marcellus}
        A: {at: Rome, troops: {transport: 60}, leader: Duilius}
    carthage:
      seat: Bo
    macedonia:
      seat: Cy
