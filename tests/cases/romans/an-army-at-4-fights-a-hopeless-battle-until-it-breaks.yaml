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
        1: {at: "3,1", troops: {infantry: 100}, morale: 80, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "5,1", troops: {infantry: 280}, leader: Fabius}
orders:
  Ada: |
    army 1 6 4
expect:
  events:
    - {type: battle, attacker: {fate: broke}}
