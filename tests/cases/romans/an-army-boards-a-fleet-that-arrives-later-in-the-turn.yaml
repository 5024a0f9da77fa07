game: romans
rules:
  omens: 0
  map:
    rows:
      - ".~~~~~~."
      - "........"
      - "........"
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "7,0", kind: great_capital, province: Italia, owner: carthage, port: true}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "0,1", troops: {infantry: 100}, leader: Fabius}
        A: {at: "6,0", troops: {transport: 50}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 8B
    fleet A 444444
expect:
  position:
    nations:
      rome:
        units:
          1: {at: Rome, aboard: A}
