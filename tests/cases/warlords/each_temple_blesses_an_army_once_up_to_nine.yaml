game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,3", armies: [{kind: cavalry, blessed: [dawn_temple]}, {kind: giants, strength: 9}, {kind: light_infantry, blessed: [dusk_temple]}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Dawn Temple with 1
    search Dawn Temple with 1
expect:
  refused:
    Ada:
      - {why: "have been blessed"}
  position:
    players:
      Ada: {stacks: {1: {armies: [{strength: 6, points: 0}, {strength: 9}, {strength: 4}]}}}
