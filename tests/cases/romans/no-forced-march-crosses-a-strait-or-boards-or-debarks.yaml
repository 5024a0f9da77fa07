game: romans
rules:
  omens: 0
  map:
    rows:
      - ".~...."
      - "......"
      - "...=.."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "5,0", kind: great_capital, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "1,2", troops: {infantry: 100}, leader: Fabius}
        2: {at: "Rome", troops: {infantry: 100}, leader: Fabius}
        3: {troops: {infantry: 10}, aboard: A}
        A: {at: "Rome", troops: {transport: 5}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 F666
    army 2 F5B
    army 3 FD2
expect:
  accepted:
    Ada:
      - army 1 F6 3
  refused:
    Ada:
      - {why: "no forced march in boarding"}
      - {why: "no forced march in boarding"}
