game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "10,3", armies: [light_infantry], goal: {verb: move, place: "13,3"}}
    Bo:
      empire: sirians
orders:
  Ada: |
    park 1
    end turn
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "10,3", goal: null, rest: parked}}}
