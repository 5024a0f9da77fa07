# So the army is ashore before its fleet sails.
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
        2: {at: "0,1", troops: {infantry: 5}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 66
    army 1 D
expect:
  events:
    - {kind: landed}
  position:
    nations:
      rome:
        units:
          1: {at: Rome, aboard: null}
          A: {at: "2,0"}
