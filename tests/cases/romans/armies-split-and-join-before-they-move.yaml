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
        2: {at: "5,1", troops: {cavalry: 20}}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 3 66
    join army 2 to army 1
    split 30 infantry from army 1 as army 3
expect:
  position:
    nations:
      rome:
        units:
          1: {troops: {infantry: 70, cavalry: 20}}
          2: null
          3: {at: "7,1", troops: {infantry: 30}}
