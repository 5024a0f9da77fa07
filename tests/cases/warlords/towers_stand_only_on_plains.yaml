game: warlords
preset: vale
rules:
  building: {tower: 60}
position:
  players:
    Ada:
      empire: elvallie
      gold: 100
      stacks:
        1: {at: "2,4", armies: [light_infantry]}
        2: {at: "2,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    build tower with 2
    build tower with 1
expect:
  refused:
    Ada:
      - {why: "only on open plain"}
  position:
    players:
      Ada: {gold: 40}
    towers: ["2,4"]
