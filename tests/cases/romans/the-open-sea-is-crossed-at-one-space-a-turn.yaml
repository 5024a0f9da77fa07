game: romans
rules:
  omens: 0
  map:
    rows:
      - "............"
      - "~~~~~~~~~~~~"
      - "~~~~~~~~~~~~"
      - "~~~~~~~~~~~~"
      - "~~~~~~~~~~~~"
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome, port: true}
      Carthage: {at: "11,0", kind: great_capital, province: Italia, owner: carthage}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        A: {at: "1,1", troops: {trireme: 5}, leader: Fabius}
        B: {at: "5,2", troops: {trireme: 5}, leader: Fabius}
        C: {at: "5,2", troops: {trireme: 5}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    fleet A 66266
    fleet B 666
    fleet C 866
expect:
  accepted:
    Ada:
      - fleet A 662 3
      - fleet B 6 3
      - fleet C 8 3
