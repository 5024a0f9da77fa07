game: freeform
rules:
  publish: auto
  stats: {gold: 5, fame: 0}
  actions: {gamble: {cost: {gold: 2}, when: 1d6 > 6, do: fame +1}}
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: gamble}
expect:
  position: {characters: {Ada: {stats: {gold: 3, fame: 0}}}}
  events: [{type: acted, order: gamble, failed: The roll failed.}]
