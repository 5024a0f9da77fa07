game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
        2: {at: "3,3", armies: [{kind: light_infantry, points: 1}]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{points: 12}]}, 2: {armies: [{points: 11}]}}}
