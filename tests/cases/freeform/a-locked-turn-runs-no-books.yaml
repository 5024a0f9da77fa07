game: freeform
rules:
  stats: {gold: {start: 5, each_turn: gold + 1}}
  actions: {feast: {cost: {gold: 2}}}
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: [feast, I toast the king.]}
expect:
  events: []
  position:
    characters: {Ada: {stats: {gold: 3}}}
    lock: {characters: {Ada: {stats: {gold: 5}}}}
    attempts: [{seat: Ada, text: I toast the king.}]
