game: warlords
preset: vale
position:
  cities: {loremark: {guards: [2]}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [light_infantry]}
        2: {at: "7,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Loremark with 1
    attack Loremark with 2
rolls: [[1, 10], [1, 10], [10, 1], [10, 1]]
expect:
  position:
    cities: {loremark: {owner: Ada}}
