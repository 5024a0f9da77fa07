# Rome is there first, so it is Carthage that enters the space of an enemy.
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
        1: {at: "5,0", troops: {infantry: 100}, leader: Fabius}
    carthage:
      seat: Bo
      units:
        1: {at: "5,2", troops: {infantry: 100}, leader: Fabius}
orders:
  Ada: |
    army 1 2
  Bo: |
    army 1 8
expect:
  events:
    - {type: battle, impulse: 1, attacker: {nation: carthage}}
