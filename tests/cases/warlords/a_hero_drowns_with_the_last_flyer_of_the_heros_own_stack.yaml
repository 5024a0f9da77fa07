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
        1: {at: "4,10", armies: [{kind: hero, name: Ulf}, pegasi]}
        2: {at: "4,10", armies: [dragons]}
orders:
  Ada: |
    attack 4,10 with 1
rolls: [[10, 1], [10, 1], [1, 10], [1, 10]]
expect:
  position:
    players:
      Bo: {stacks: {1: null, 2: {armies: [{kind: dragons}]}}}
  events:
    - {event: stranded, armies: Ulf}
