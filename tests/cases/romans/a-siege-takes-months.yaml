game: romans
rules:
  omens: 0
  siege: {luck: 0}
  map:
    rows:
      - "...................."
      - "...................."
      - "...................."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "19,0", kind: great_capital, province: Italia, owner: carthage}
      Utica: {at: "5,1", kind: city, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "4,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 6
expect:
  position:
    towns: {Utica: carthage}
    sieges: {Utica: {by: rome, done: 100}}
    nations:
      rome:
        units:
          1: {troops: {infantry: 97}}
