game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [2 cavalry, light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 2 cavalry from 1 to 5,3
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "2,3", armies: [{kind: light_infantry}]}, 2: {at: "5,3", armies: [{kind: cavalry}, {kind: cavalry}]}}}
