game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    end turn
    move 1 to 3,3
expect:
  refused:
    Ada:
      - {why: "after the end of your turn"}
  position: {acting: Bo, turn: 1}
