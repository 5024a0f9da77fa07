game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "0,10", armies: [{kind: hero, name: Aldric, strength: 5}, dragons]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 9,10
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: hero, points: 0}, {kind: dragons, points: 6}]}}}
