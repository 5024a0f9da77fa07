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
    carthage:
      seat: Bo
orders:
  Ada: |
    peace with Carthage
expect:
  position: {wars: [[carthage, rome]], offers: [[rome, carthage]]}
