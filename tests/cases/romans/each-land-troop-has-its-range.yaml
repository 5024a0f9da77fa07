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
        1: {at: "1,1", troops: {infantry: 10}, leader: Fabius}
        2: {at: "1,1", troops: {cavalry: 10}, leader: Fabius}
        3: {at: "1,1", troops: {chariots: 10}, leader: Fabius}
        4: {at: "1,1", troops: {elephants: 10}, leader: Fabius}
        5: {at: "1,1", troops: {engines: 10}, leader: Fabius}
        6: {at: "1,1", troops: {cataphracts: 10}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 666666666
    army 2 936666666
    army 3 936666666
    army 4 3666666
    army 5 366666
    army 6 93666666
expect:
  events:
    - {type: marched, unit: 1, km: 320}
    - {type: marched, unit: 2, km: 420}
    - {type: marched, unit: 3, km: 420}
    - {type: marched, unit: 4, km: 290}
    - {type: marched, unit: 5, km: 250}
    - {type: marched, unit: 6, km: 380}
  notes:
    Ada: [it has 320, it has 420, it has 290, it has 250, it has 380]
