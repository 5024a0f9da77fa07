game: warlords
preset: vale
position:
  towers: ["2,4"]
  players:
    Ada:
      empire: elvallie
      gold: 999
      stacks:
        1: {at: "2,4", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    raze tower with 1
    build tower with 1
expect:
  refused:
    Ada:
      - {why: "cannot be rebuilt"}
  position: {towers: [], rubble: ["2,4"]}
