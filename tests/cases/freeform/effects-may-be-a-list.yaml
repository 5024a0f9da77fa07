game: freeform
rules:
  publish: auto
  stats: {fame: 0}
  actions:
    quest:
      do:
        - fame +2
        - items + Grail
position: {characters: {Ada: {}, Bo: {}}}
orders: {Ada: quest}
expect:
  position: {characters: {Ada: {stats: {fame: 2, items: [Grail]}}}}
