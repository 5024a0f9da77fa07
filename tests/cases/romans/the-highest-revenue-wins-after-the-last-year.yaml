game: romans
rules:
  omens: 0
  last_year: 220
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
  turn: 10
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "Rome", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 hold
expect:
  winners: [Bo]
  ending: turn_limit
