# A tenth of the enemy deserts, unpaid.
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
        1: {at: "12,0", troops: {infantry: 300}}
expect:
  events:
    - type: note
      kind: halted
      text: "Army 1 has stopped at Ostia, short of Capua: it would meet Carthage (270 infantry) at 12,0 near Ostia, and looks the weaker. It awaits new orders."
