game: romans
rules:
  omens: 0
  map:
    rows: ["......................"]
    provinces: {Italia: {climate: hot}}
    towns:
      Rome: {at: "0,0", kind: great_capital, province: Italia, owner: rome}
      Capua: {at: "20,0", kind: town, province: Italia, owner: carthage}
      Carthage: {at: "21,0", kind: great_capital, province: Italia, owner: carthage}
      Ostia: {at: "8,0", kind: town, province: Italia, owner: rome}
position:
  wars: [[rome, carthage]]
  nations:
    rome:
      seat: Ada
      units:
        1: {at: "0,0", troops: {infantry: 100}, leader: Fabius}
      journeys: {1: {to: Capua, aggression: 1}}
    carthage:
      seat: Bo
      units:
        1: {at: "3,0", troops: {infantry: 150}}
expect:
  events:
    - type: note
      kind: halted
      text: "Army 1 has stopped at 1,0 near Rome, short of Capua: a battle halted it. It awaits new orders."
