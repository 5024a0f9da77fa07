# Four spaces take 8; 4 return, and Rome adds its own 8.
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
  weather: {Italia: snow}
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "1,1", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 66666666
expect:
  position:
    nations:
      rome:
        manpower: 12
        units:
          1: {at: "5,1", troops: {infantry: 92}}
