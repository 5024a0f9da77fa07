game: warlords
preset: vale
position:
  cities: {tal: {guards: [1]}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "9,11", armies: [navy, cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Tal with 1
rolls: [[10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: cavalry}]}, 2: {at: "9,11", armies: [{kind: navy}]}}}
    cities: {tal: {owner: Ada}}
