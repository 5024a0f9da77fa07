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
        1: {at: "Rome", troops: {cavalry: 1}, leader: Fabius}
        A: {at: "Rome", troops: {transport: 2}, leader: Fabius}
        B: {at: "Rome", troops: {transport: 3}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 B
expect:
  position:
    nations:
      rome:
        units:
          1: {aboard: B}
