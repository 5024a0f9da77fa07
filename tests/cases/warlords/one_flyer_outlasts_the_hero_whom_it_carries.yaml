game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "3,10", armies: [{kind: hero, name: Aldric}, pegasi, griffins]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "4,10", armies: [navy]}
orders:
  Ada: |
    attack 4,10 with 1
rolls: [[1, 10], [1, 10], [10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "4,10", armies: [{kind: hero}, {kind: griffins}]}}}
  events:
    - {event: fought, won: true, attackers: {fighters: [{name: Pegasi}, {name: Aldric}, {name: Griffins}]}}
