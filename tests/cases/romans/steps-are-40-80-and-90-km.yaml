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
        1: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        2: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        3: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        4: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        5: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        6: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        7: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
        8: {at: "9,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 4
    army 2 6
    army 3 8
    army 4 2
    army 5 7
    army 6 9
    army 7 1
    army 8 3
expect:
  position:
    nations:
      rome:
        units:
          1: {at: "8,1"}
          2: {at: "10,1"}
          3: {at: "9,0"}
          4: {at: "9,2"}
          5: {at: "8,0"}
          6: {at: "10,0"}
          7: {at: "8,2"}
          8: {at: "10,2"}
  events:
    - {type: marched, unit: 1, km: 40}
    - {type: marched, unit: 2, km: 40}
    - {type: marched, unit: 3, km: 80}
    - {type: marched, unit: 4, km: 80}
    - {type: marched, unit: 5, km: 90}
    - {type: marched, unit: 6, km: 90}
    - {type: marched, unit: 7, km: 90}
    - {type: marched, unit: 8, km: 90}
