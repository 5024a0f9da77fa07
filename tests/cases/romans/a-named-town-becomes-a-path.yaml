game: romans
rules:
  omens: 0
  map:
    rows:
      - "..^^.."
      - "^^...."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "5,0", kind: great_capital, province: Italia, owner: carthage}
      Capua: {at: "3,1", kind: town, province: Italia, owner: rome}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "0,0", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 to capua 4
expect:
  accepted:
    Ada:
      - army 1 636 4
