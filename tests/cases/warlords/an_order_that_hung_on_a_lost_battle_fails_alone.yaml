game: warlords
preset: vale
position:
  cities: {loremark: {guards: [2]}}
  players:
    Ada:
      empire: elvallie
      gold: 8
      stacks:
        1: {at: "6,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Loremark with 1
    produce archers in Loremark
    produce archers in Elvallie
rolls: [[1, 10], [1, 10]]
expect:
  position:
    players:
      Ada: {gold: 4}
  events:
    - {event: failed, why: not yours}
