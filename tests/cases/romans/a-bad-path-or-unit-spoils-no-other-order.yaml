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
        1: {at: "5,1", troops: {infantry: 100}, leader: Fabius}
        2: {at: "5,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 7 66
    army 1 6x0
    army 2 66
    army 1 6 9
expect:
  accepted:
    Ada:
      - army 2 66 3
  refused:
    Ada:
      - {why: "You have no army 7"}
      - {why: "is not a path"}
      - {why: "from 1 (scout) to 5"}
