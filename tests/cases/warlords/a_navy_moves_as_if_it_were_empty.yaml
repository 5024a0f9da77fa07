game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "0,10", armies: [navy, {kind: light_infantry, points: 0}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 18,10
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "18,10", goal: null}}}
