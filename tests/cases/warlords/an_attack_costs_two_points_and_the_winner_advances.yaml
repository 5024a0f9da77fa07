game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [cavalry]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [light_infantry]}
orders:
  Ada: |
    attack 3,3 with 1
rolls: [[10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "3,3", armies: [{points: 14}]}}}
      Bo: {stacks: null}
