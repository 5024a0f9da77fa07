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
        1: {at: "Rome", troops: {infantry: 100}, leader: Fabius}
        A: {at: "5,0", troops: {transport: 50}, leader: Fabius}
    carthage:
      seat: Bo
      units:
        A: {at: "3,0", troops: {quinquereme: 20}, leader: Fabius}
orders:
  Ada: |
    army 1 B
    fleet A 44444 1
expect:
  position:
    nations:
      rome:
        units:
          1: {at: Rome, aboard: null}
  events:
    - {type: battle, winner: carthage}
    - {kind: ashore}
