game: freeform
rules:
  publish: auto
  stats: {fame: 0}
  actions: {boast: {do: fame + if 1d6 > 6 then 2 else 0}}
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: boast}
expect:
  events: [{type: acted, order: boast, failed: The roll failed.}]
