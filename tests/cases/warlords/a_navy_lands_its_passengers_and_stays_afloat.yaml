game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,10", armies: [navy, cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 12,13
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "12,13", armies: [{kind: cavalry}]}, 2: {armies: [{kind: navy}]}}}
