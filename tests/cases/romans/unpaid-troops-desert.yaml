game: romans
rules:
  omens: 0
  map:
    rows:
      - "...................."
      - "...................."
      - "...................."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "19,0", kind: great_capital, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "Rome", troops: {infantry: 300}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 hold
expect:
  position:
    nations:
      rome:
        treasury: 0
        units:
          1: {troops: {infantry: 270}}
