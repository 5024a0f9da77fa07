game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "12,3", armies: [light_infantry]}
        2: {at: "15,3", armies: [8 light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 15,3
    move 1 to 19,3
    join 1 to 2
expect:
  refused:
    Ada:
      - {why: "no room"}
      - {why: "leave no room to pass"}
      - {why: "stack of 9"}
