game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "3,10", armies: [navy, giants]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "4,10", armies: [navy]}
orders:
  Ada: |
    attack 4,10 with 1
rolls: [[1, 10], [1, 10], [10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: null}
  events:
    - {event: fought, won: true}
    - {event: stranded, armies: 1 Giants}
