game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,8", armies: [light_infantry]}
        2: {at: "4,9", armies: [navy, 7 light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    join 1 to 2
expect:
  refused:
    Ada:
      - {why: "limit is 8"}
