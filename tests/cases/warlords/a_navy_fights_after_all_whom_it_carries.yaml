game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "3,10", armies: [pegasi]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "4,10", armies: [navy, {kind: hero, name: Ulf}, 2 cavalry]}
orders:
  Ada: |
    attack 4,10 with 1
rolls: [[10, 1], [10, 1], [1, 10], [1, 10]]
expect:
  position:
    players:
      Ada: {stacks: null}
      Bo: {stacks: {1: {armies: [{kind: navy}, {kind: hero}, {kind: cavalry}]}}}
  events:
    - event: fought
      won: false
      defenders: {fighters: [{name: Cavalry}, {name: Cavalry}, {name: Ulf}, {name: Navy}]}
