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
    army 1 F6
rolls: [10, 11]
expect:
  events:
    - {kind: omens, nation: rome, text: "The omens were bad, and your priests held every unit back by one impulse."}
    - {type: marched, nation: rome, impulses: [1]}
