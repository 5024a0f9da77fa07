game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
        2: {at: "3,3", armies: [cavalry]}
        3: {at: "4,3", armies: [giants]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 4,3
    join 2 to 3
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "4,3"}, 2: null, 3: {armies: [{kind: giants}, {kind: cavalry}]}}}
