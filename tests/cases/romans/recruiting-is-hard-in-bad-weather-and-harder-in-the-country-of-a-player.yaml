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
      Alesia: {at: "9,1", kind: town, province: Italia, owner: gauls}
      Gergovia: {at: "12,1", kind: city, province: Italia, owner: gauls}
position:
  weather: {Italia: snow}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      treasury: 500
      units:
        1: {at: "10,1", troops: {infantry: 10}, leader: Fabius, skill: 3}
        2: {at: "1,1", troops: {infantry: 10}, leader: Fabius, skill: 3}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 R
    army 2 R
expect:
  position:
    nations:
      rome:
        units:
          1: {troops: {infantry: 15}}
          2: {troops: {infantry: 11}}
