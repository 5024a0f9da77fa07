game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "1,0", armies: [elven_archers, cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 2,0
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{points: 7}, {points: 11}]}}}
