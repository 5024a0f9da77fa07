game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [{kind: cavalry, points: 1}]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [light_infantry]}
orders:
  Ada: |
    attack 3,3 with 1
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "2,3", goal: {verb: attack}}}}
      Bo: {stacks: {1: {at: "3,3"}}}
