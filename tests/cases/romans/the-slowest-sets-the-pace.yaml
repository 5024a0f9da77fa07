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
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "1,2", troops: {cavalry: 50, engines: 1}, leader: Fabius}
        A: {at: "1,1", troops: {trireme: 50, transport: 1}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 66666666
    fleet A 6666666666666666
expect:
  position:
    nations:
      rome:
        units:
          1: {at: "7,2"}
          A: {at: "13,1"}
