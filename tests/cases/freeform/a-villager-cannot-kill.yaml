game: freeform
preset: mafia
position:
  phase: 1
  characters: {Ada: {role: mafioso}, Bo: {role: doctor}, Cy: {role: cop}, Dee: {role: villager}, Eli: {role: villager}}
orders: {Dee: kill Ada}
expect:
  refused: {Dee: [{why: for Mafia only}]}
