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
        1: {at: "1,1", troops: {infantry: 100}, morale: 35, leader: Fabius}
        2: {at: "1,1", troops: {infantry: 100}, morale: 58, leader: Fabius}
        3: {at: "1,1", troops: {infantry: 100}, morale: 78, leader: Fabius}
        4: {at: "1,1", troops: {infantry: 100}, morale: 79, leader: Fabius}
        5: {at: "1,1", troops: {infantry: 100}, morale: 80, leader: Fabius}
        6: {at: "1,1", troops: {infantry: 100}, morale: 90, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 T
    army 2 T
    army 3 T
    army 4 T
    army 5 T
    army 6 T
expect:
  position:
    nations:
      rome:
        units:
          1: {morale: 42}
          2: {morale: 62}
          3: {morale: 79}
          4: {morale: 80}
          5: {morale: 80}
          6: {morale: 90}
