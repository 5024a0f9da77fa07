# 17 talents entice 5 hundreds, who are paid 5. Then come a revenue of 200 and an upkeep of 10.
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
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      treasury: 17
      units:
        1: {at: "10,1", troops: {infantry: 5}, morale: 65, leader: Fabius, skill: 3}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 R
expect:
  position:
    nations:
      rome:
        treasury: 202
        units:
          1: {troops: {infantry: 10}, morale: 50}
