game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "9,2", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to 10,1
    move 1 to 15,5
    move 1 to Tal
    move 1 to 24,3
expect:
  refused:
    Ada:
      - {why: "cannot enter mountain"}
      - {why: "cannot enter water"}
      - {why: "no path to Tal"}
      - {why: "off the map"}
  position:
    players:
      Ada: {stacks: {1: {at: "9,2"}}}
