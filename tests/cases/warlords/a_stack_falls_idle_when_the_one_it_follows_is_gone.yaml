game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,8", armies: [heavy_infantry]}
        2: {at: "13,8", armies: [cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    join 1 to 2
    disband 2
expect:
  position:
    players:
      Ada: {stacks: {1: {goal: null}, 2: null}}
  events:
    - {event: underway, stack: 1}
