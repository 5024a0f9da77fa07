game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,8", armies: [light_infantry]}
        2: {at: "4,9", armies: [navy]}
    Bo:
      empire: sirians
orders:
  Ada: |
    join 1 to 2
expect:
  position:
    players:
      Ada: {stacks: {1: null, 2: {armies: [{kind: navy}, {kind: light_infantry, points: 8}]}}}
