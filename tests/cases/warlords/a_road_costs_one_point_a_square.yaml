game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 7,3
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "7,3", armies: [{points: 5}]}}}
