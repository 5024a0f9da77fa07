game: romans
rules:
  omens: 0
  siege: {least: 100}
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
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      treasury: 500
      units:
        1: {at: "10,1", troops: {infantry: 10}, leader: Fabius, skill: 3}
        2: {at: "Alesia", troops: {infantry: 10}, leader: Fabius, skill: 3}
        3: {at: "Gergovia", troops: {infantry: 10}, leader: Fabius, skill: 3}
        4: {at: "10,1", troops: {infantry: 10}}
        5: {at: "10,1", troops: {infantry: 10}, morale: 80, leader: Fabius, skill: 3}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 R
    army 2 R
    army 3 R
    army 4 R
    army 5 R
expect:
  position:
    nations:
      rome:
        units:
          1: {troops: {infantry: 20}}
          2: {troops: {infantry: 25}}
          3: {troops: {infantry: 30}}
          4: {troops: {infantry: 14}}
          5: {troops: {infantry: 23}}
