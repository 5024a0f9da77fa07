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
  weather: {Italia: snow}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      treasury: 500
      units:
        1: {at: "1,1", troops: {infantry: 100}, leader: Fabius}
        2: {at: "Rome", troops: {infantry: 100}, leader: Fabius}
        3: {at: "1,0", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 3 4
expect:
  position:
    nations:
      rome:
        units:
          1: {troops: {infantry: 98}}
          2: {troops: {infantry: 100}}
          3: {troops: {infantry: 100}}
