# Army 2 gains 5 for its victory, and then 4 by training.
game: romans
rules:
  omens: 0
  battle: {fortune: 0}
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
        1: {at: "3,0", troops: {infantry: 100}, morale: 50, leader: Fabius}
        2: {at: "3,2", troops: {infantry: 100}, morale: 50, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "4,0", troops: {infantry: 100}, morale: 50, leader: Fabius}
        2: {at: "4,2", troops: {infantry: 60}, leader: Fabius}
orders:
  Ada: |
    army 1 T
    army 2 T
  Bo: |
    army 1 4
    army 2 4 1
expect:
  events:
    - {kind: disturbed}
  position:
    nations:
      rome:
        units:
          2: {morale: 59}
