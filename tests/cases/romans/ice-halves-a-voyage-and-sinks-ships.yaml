game: romans
rules:
  omens: 0
  map:
    rows:
      - ".~~~~~~~~~~~~~~~~~~."
      - "~~~~~~~~~~~~~~~~~~~~"
      - "...................."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "19,0", kind: great_capital, province: Italia, owner: carthage, port: true}
position:
  weather: {Italia: ice}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        A: {at: "1,1", troops: {trireme: 50}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 6666666666666666
expect:
  position:
    nations:
      rome:
        units:
          A: {at: "9,1", troops: {trireme: 42}}
