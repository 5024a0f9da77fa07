game: romans
rules:
  omens: 0
  battle: {fortune: 0, abandon: 100, bear: 1000, hopeless: 1000}
  troops: {infantry: {survive: 99}}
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
        1: {at: "3,1", troops: {infantry: 100, engines: 5}, morale: 35, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "5,1", troops: {infantry: 90}, morale: 1, leader: Fabius}
orders:
  Ada: |
    army 1 6 1
expect:
  events:
    - {type: battle, attacker: {losses: [0], lost: 15}}
  position:
    nations:
      rome:
        units:
          1: {troops: {infantry: 90, engines: 0}}
