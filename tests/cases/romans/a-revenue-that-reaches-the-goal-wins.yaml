game: romans
rules:
  omens: 0
  siege: {luck: 0}
  victory: 330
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
      Capua: {at: "2,2", kind: capital, province: Italia, owner: rome}
position:
  sieges: {Utica: {by: rome, done: 10}}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "Utica", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 hold
expect:
  winners: [Ada]
  ending: revenue
