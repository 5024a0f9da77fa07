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
    army 1 f936666666
expect:
  position:
    nations:
      rome:
        garrison: {infantry: 5}
        units:
          1: {at: "9,1", troops: {infantry: 95}}
  events:
    - {type: marched, km: 420}
