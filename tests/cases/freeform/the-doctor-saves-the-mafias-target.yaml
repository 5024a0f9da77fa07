game: freeform
preset: mafia
position:
  phase: 1
  characters: {Ada: {role: mafioso}, Bo: {role: doctor}, Cy: {role: cop}, Dee: {role: villager}, Eli: {role: villager}}
orders: {Ada: kill Cy, Bo: protect Cy}
expect:
  position: {turn: 2, characters: {Cy: {out: false, stats: {protected: 0}}}}
  events: [{type: acted, seat: Ada, failed: It had no effect., to: [Ada]}]
