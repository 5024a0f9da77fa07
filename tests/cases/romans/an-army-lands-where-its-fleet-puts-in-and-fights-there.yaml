game: romans
rules:
  omens: 0
  map:
    rows:
      - ".~~~~~~."
      - "........"
      - "........"
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "7,0", kind: great_capital, province: Italia, owner: carthage, port: true}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {troops: {infantry: 100}, leader: Fabius, aboard: A}
        A: {at: "Rome", troops: {transport: 50}, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "Carthage", troops: {infantry: 20}, leader: Fabius}
orders:
  Ada: |
    army 1 D
    fleet A to Carthage
expect:
  events:
    - {kind: landed}
    - {type: battle, winner: rome}
  position:
    nations:
      rome:
        units:
          1: {at: Carthage, aboard: null}
