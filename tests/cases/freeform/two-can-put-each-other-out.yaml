game: freeform
rules:
  publish: auto
  actions: {shoot: {target: other player, do: out target}}
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: shoot Bo, Bo: shoot Ada}
expect: {ending: everyone_out, winners: []}
