game: freeform
rules:
  publish: auto
  stats: {gold: 4, armies: 0}
  actions: {tax: {do: gold +10}, recruit: {cost: {gold: 4}, do: armies +1}}
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: [tax, recruit, recruit]}
expect:
  refused: {Ada: [{line: recruit, why: you have 0 left}]}
  position: {characters: {Ada: {stats: {gold: 10, armies: 1}}, Bo: {stats: {gold: 4}}}}
