# The last two towns are its own and a neutral power's.
game: romans
rules:
  omens: 0
  map:
    rows:
      - "....."
      - "..^.."
      - "..f.."
      - "..=.."
      - "....."
      - "....."
      - "....."
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Carthage: {at: "4,0", kind: great_capital, province: Italia, owner: carthage}
      Utica: {at: "2,4", kind: town, province: Italia, owner: carthage}
      Capua: {at: "2,5", kind: town, province: Italia, owner: rome}
      Pella: {at: "2,6", kind: town, province: Italia, owner: macedonia}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "1,1", troops: {infantry: 100}, leader: Fabius}
        2: {at: "1,2", troops: {infantry: 100}, leader: Fabius}
        3: {at: "1,3", troops: {infantry: 100}, leader: Fabius}
        4: {at: "1,4", troops: {infantry: 100}, leader: Fabius}
        5: {at: "1,5", troops: {infantry: 100}, leader: Fabius}
        6: {at: "1,6", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
orders:
  Ada: |
    army 1 6
    army 2 6
    army 3 6
    army 4 6
    army 5 6
    army 6 6
expect:
  events:
    - {type: marched, unit: 1, km: 140}
    - {type: marched, unit: 2, km: 90}
    - {type: marched, unit: 3, km: 140}
    - {type: marched, unit: 4, km: 90}
    - {type: marched, unit: 5, km: 40}
    - {type: marched, unit: 6, km: 40}
