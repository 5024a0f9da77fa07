game: romans
rules:
  omens: 10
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
    carthage:
      seat: Bo
      units:
        1: {at: "5,2", troops: {infantry: 100}, leader: Fabius}
orders:
  Ada: |
    army 1 2
  Bo: |
    army 1 8
rolls: [10, 11]
expect:
  events:
    - {kind: omens, nation: rome}
    - {type: battle, impulse: 2, attacker: {nation: rome}}
