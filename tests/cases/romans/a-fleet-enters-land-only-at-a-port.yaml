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
      Capua: {at: "4,2", kind: town, province: Italia, owner: rome}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        A: {at: "1,1", troops: {trireme: 5}, leader: Fabius}
        B: {at: "1,1", troops: {trireme: 5}, leader: Fabius}
        C: {at: "4,1", troops: {trireme: 5}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 7
    fleet B 62
    fleet C 2
expect:
  position:
    nations:
      rome:
        units:
          A: {at: "Rome"}
          B: {at: "2,1"}
  refused:
    Ada:
      - {why: "enters only at a port"}
