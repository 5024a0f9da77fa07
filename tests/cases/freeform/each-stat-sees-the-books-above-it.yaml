game: freeform
rules:
  publish: auto
  stats:
    farms: {start: 1, each_turn: farms + 1}
    grain: {start: 1, max: 20, each_turn: grain + 10 * farms}
position: {characters: {Ada: {}, Bo: {}}}
expect:
  position: {turn: 2, characters: {Ada: {stats: {farms: 2, grain: 20}}}}
  events: [{type: working, text: "Grain stops at 20, its most.", to: [Ada]}]
