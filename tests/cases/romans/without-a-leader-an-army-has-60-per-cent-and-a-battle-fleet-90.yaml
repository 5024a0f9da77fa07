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
        1: {at: "1,2", troops: {infantry: 100}}
        A: {at: "1,1", troops: {quinquereme: 5}}
        B: {at: "1,1", troops: {transport: 5}}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 66666666
    fleet A 6666666666666666
    fleet B 6666666666666666
expect:
  position:
    nations:
      rome:
        units:
          1: {at: "5,2"}
          A: {at: "14,1"}
          B: {at: "13,1"}
  notes:
    Ada: [it has 192, it has 540, it has 500]
