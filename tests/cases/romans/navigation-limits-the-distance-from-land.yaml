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
        A: {at: "5,2", troops: {trireme: 5}, leader: Fabius}
    carthage:
      seat: Bo
      units:
        A: {at: "9,2", troops: {trireme: 5}, leader: Fabius}
orders:
  Ada: |
    fleet A 2
  Bo: |
    fleet A 2
expect:
  refused:
    Ada:
      - {why: "3 from land, and your navigation is 2"}
  position:
    nations:
      rome:
        units:
          A: {at: "5,2"}
      carthage:
        units:
          A: {at: "9,3"}
