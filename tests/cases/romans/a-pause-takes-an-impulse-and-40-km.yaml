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
        1: {at: "1,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 566666666
expect:
  accepted:
    Ada:
      - army 1 56666666 3
  position:
    nations:
      rome:
        units:
          1: {at: "8,1"}
  events:
    - {type: marched, km: 320, impulses: [1, 2, 3, 4, 5, 6, 7, 8]}
