game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "1,0", armies: [elven_archers]}
        2: {at: "1,1", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 2,0
    move 2 to 2,1
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{points: 10}]}, 2: {armies: [{points: 6}]}}}
