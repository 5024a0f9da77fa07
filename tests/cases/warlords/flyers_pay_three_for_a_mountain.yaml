game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "9,2", armies: [pegasi]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 10,1
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "10,1", armies: [{points: 13}]}}}
