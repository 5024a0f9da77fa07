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
      treasury: 305
      manpower: 60
      units:
        1: {at: "Rome", troops: {infantry: 100}, morale: 80, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    buy 50 infantry at Rome
    buy 1 cavalry at Rome
expect:
  refused:
    Ada:
      - {why: "costs 12 talents, and you have 5"}
  position:
    nations:
      rome:
        treasury: 55
        manpower: 18
        units:
          1: {troops: {infantry: 150}, morale: 70}
