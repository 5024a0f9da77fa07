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
      journeys: {1: {to: Capua, aggression: 4}}
    carthage:
      seat: Bo
      units:
        1: {at: "12,0", troops: {infantry: 30}}
expect:
  position: {nations: {rome: {units: {"1": {at: "Ostia"}}, journeys: {"1": {to: Capua, aggression: 4}}}}}
