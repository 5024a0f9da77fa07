game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [heavy_infantry, cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 13,3
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "10,3", goal: {verb: move, place: "13,3"}}}}
  events:
    - {event: underway, turns: 1}
