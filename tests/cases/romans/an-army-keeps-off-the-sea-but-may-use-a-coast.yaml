game: romans
rules:
  omens: 0
  map:
    rows:
      - "......"
      - "..,~~."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "5,0", kind: great_capital, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "0,1", troops: {infantry: 100}, leader: Fabius}
        2: {at: "2,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 6666
    army 2 6
expect:
  accepted:
    Ada:
      - army 1 66 3
  refused:
    Ada:
      - {why: "3,1 is sea"}
