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
orders:
  Ada: |
    army 1 D2266
expect:
  accepted:
    Ada:
      - army 1 D226 3
  events:
    - {type: marched, km: 320}
  position:
    nations:
      rome:
        units:
          1: {at: "1,2", aboard: null}
