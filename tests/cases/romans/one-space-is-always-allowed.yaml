# The mountain costs 190 km, and the army has 150.
game: romans
rules:
  omens: 0
  map:
    rows:
      - "......"
      - "..^..."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "5,0", kind: great_capital, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "1,0", troops: {engines: 5}}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 36
expect:
  accepted:
    Ada:
      - army 1 3 3
  events:
    - {type: marched, km: 190}
