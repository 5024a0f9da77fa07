game: romans
rules:
  omens: 0
  map:
    rows:
      - ".~~~~~~~~~~~~~~~~~~."
      - "~~~~~~~~~~~~~~~~~~~~"
      - "...................."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "19,0", kind: great_capital, province: Italia, owner: carthage, port: true}
position:
  weather: {Italia: storm}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {troops: {infantry: 100}, leader: Fabius, aboard: A}
        A: {at: "1,1", troops: {transport: 100}}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 666666
expect:
  position:
    nations:
      rome:
        manpower: 14  # half of the 12 lost, and 8 from Rome
        units:
          1: {at: "7,1", troops: {infantry: 88}}
          A: {at: "7,1", troops: {transport: 88}}
