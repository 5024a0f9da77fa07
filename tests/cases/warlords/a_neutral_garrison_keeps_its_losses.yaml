game: warlords
preset: vale
position:
  cities: {loremark: {guards: [2, 3]}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Loremark with 1
rolls: [[10, 1], [10, 1], [1, 10], [1, 10]]
expect:
  position:
    cities: {loremark: {owner: null, guards: [3]}}
