game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "3,2", armies: [{kind: cavalry, points: 2}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Dawn Temple with 1
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: cavalry, strength: 7}]}}}
