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
        1: {at: "5,0", troops: {infantry: 100}, leader: Fabius}
        2: {at: "5,2", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "5,1", troops: {infantry: 1}, leader: Fabius}
orders:
  Ada: |
    army 2 8
    army 1 2
expect:
  events:
    - {type: battle, attacker: {unit: 1}, defender: {fate: destroyed}}
