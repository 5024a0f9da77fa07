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
  offers: [[carthage, rome]]
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
    carthage:
      seat: Bo
orders:
  Ada: |
    peace with Bo
expect:
  position: {wars: []}
