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
        A: {at: "1,1", troops: {quinquereme: 10}, leader: Fabius}
        B: {at: "1,1", troops: {trireme: 10}, leader: Fabius}
        C: {at: "1,1", troops: {transport: 10}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 66666666666666666
    fleet B 66666666666666666
    fleet C 66666666666666666
expect:
  position:
    nations:
      rome:
        units:
          A: {at: "16,1"}
          B: {at: "17,1"}
          C: {at: "13,1"}
  notes:
    Ada: [it has 600, it has 640, it has 500]
