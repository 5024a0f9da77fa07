game: freeform
preset: mafia
position:
  phase: 1
  characters: {Ada: {role: mafioso}, Bo: {role: doctor}, Cy: {role: cop}, Dee: {role: villager}, Eli: {role: villager}}
orders: {Ada: kill Cy, Cy: investigate Ada}
expect:
  position: {characters: {Cy: {out: true, revealed: true}}}
  events: [{type: told, text: "Faction of Ada: Mafia.", to: [Cy]}]
