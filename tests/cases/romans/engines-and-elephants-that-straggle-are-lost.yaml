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
        1: {at: "1,1", troops: {infantry: 20, engines: 20, elephants: 20}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 F6
expect:
  position:
    nations:
      rome:
        garrison: {infantry: 1, engines: 0, elephants: 0}
        units:
          1: {troops: {infantry: 19, engines: 19, elephants: 19}}
